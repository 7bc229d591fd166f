BEGIN TRANSACTION;
CREATE TABLE answers (
		chapter     TEXT NOT NULL,
		question    TEXT NOT NULL,
		correct     INTEGER NOT NULL,
		answered_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
INSERT INTO "answers" VALUES('basics','what-apply-proves',0,'2026-12-27 12:55:01');
INSERT INTO "answers" VALUES('basics','level-triggered',0,'2026-12-27 12:55:03');
CREATE TABLE attempts (
		id         INTEGER PRIMARY KEY,
		lab        TEXT NOT NULL,
		variant    TEXT NOT NULL,
		cluster    TEXT NOT NULL,
		started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
		solution   INTEGER NOT NULL DEFAULT 0,
		passed_at  TEXT
	) STRICT;
INSERT INTO "attempts" VALUES(1,'service-ports','wrong-number','embedded','2026-12-27 12:54:56',1,'2026-12-27 12:55:34');
INSERT INTO "attempts" VALUES(2,'triage','crash','embedded','2026-12-27 12:55:42',0,NULL);
CREATE TABLE bookmarks (
		chapter TEXT PRIMARY KEY,
		section TEXT NOT NULL,
		share   REAL NOT NULL
	) STRICT;
INSERT INTO "bookmarks" VALUES('basics','questions',2.29885057471264364625e-01);
CREATE TABLE hints (
		attempt   INTEGER NOT NULL REFERENCES attempts,
		objective TEXT NOT NULL,
		taken_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
INSERT INTO "hints" VALUES(1,'answers','2026-12-27 12:54:57');
CREATE TABLE readings (
		chapter TEXT PRIMARY KEY,
		read_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
INSERT INTO "readings" VALUES('basics','2026-12-27 12:54:49');
CREATE INDEX hints_by_attempt ON hints (attempt);
COMMIT;
PRAGMA user_version = 2;
