package progress

// migrations[n] takes a file from version n to n+1. Add to the end, and never edit one.
var migrations = []string{`
	CREATE TABLE attempts (
		id         INTEGER PRIMARY KEY,
		lab        TEXT NOT NULL,
		variant    TEXT NOT NULL,
		cluster    TEXT NOT NULL,
		started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
		solution   INTEGER NOT NULL DEFAULT 0,
		passed_at  TEXT
	) STRICT;
	CREATE TABLE hints (
		attempt   INTEGER NOT NULL REFERENCES attempts,
		objective TEXT NOT NULL,
		taken_at  TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
	CREATE INDEX hints_by_attempt ON hints (attempt);
	CREATE TABLE readings (
		chapter TEXT PRIMARY KEY,
		read_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
	CREATE TABLE answers (
		chapter     TEXT NOT NULL,
		question    TEXT NOT NULL,
		correct     INTEGER NOT NULL,
		answered_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
	) STRICT;
`, `
	CREATE TABLE bookmarks (
		chapter TEXT PRIMARY KEY,
		section TEXT NOT NULL,
		share   REAL NOT NULL
	) STRICT;
`, `
	ALTER TABLE attempts ADD failed_at TEXT;
	ALTER TABLE answers ADD points INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE answers ADD out_of INTEGER NOT NULL DEFAULT 0;
	CREATE TABLE cards (
		chapter    TEXT NOT NULL,
		question   TEXT NOT NULL,
		stability  REAL NOT NULL,
		difficulty REAL NOT NULL,
		last_at    TEXT NOT NULL,
		rating     INTEGER NOT NULL,
		through    INTEGER NOT NULL, -- the rowid of the newest answer when this row was written
		PRIMARY KEY (chapter, question)
	) STRICT;
	CREATE TABLE goal (
		id            INTEGER PRIMARY KEY CHECK (id = 1),
		date          TEXT NOT NULL,
		minutes_a_day INTEGER NOT NULL
	) STRICT;
	CREATE TABLE interviews (
		id       TEXT PRIMARY KEY,
		ended_at TEXT,
		body     TEXT NOT NULL -- JSON, as in an export
	) STRICT;
`, `
	ALTER TABLE attempts ADD cause_seen INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD causes TEXT NOT NULL DEFAULT '';  -- ids, one to a line
	ALTER TABLE attempts ADD changes TEXT NOT NULL DEFAULT ''; -- one to a line
`, `
	-- The second half of basics became troubleshooting, and some sections were renamed.
	CREATE TEMP TABLE moved_sections (chapter, section, new_chapter, new_section);
	INSERT INTO moved_sections VALUES
		('basics', 'the-five-looks', 'troubleshooting', 'five-commands'),
		('basics', 'the-ladder', 'troubleshooting', 'where-it-stopped'),
		('probes', 'four-ways-to-ask', 'probes', 'probe-mechanisms'),
		('statefulsets', 'claims', 'statefulsets', 'persistentvolumeclaims'),
		('statefulsets', 'against-a-deployment', 'statefulsets', 'compared-with-a-deployment'),
		('services', 'three-cures', 'services', 'three-solutions'),
		('disruptions', 'budgets', 'disruptions', 'poddisruptionbudgets'),
		('rbac', 'api-rights-and-linux-rights', 'rbac', 'api-permissions-and-linux-permissions'),
		('rbac', 'rights-that-look-harmless', 'rbac', 'privilege-escalation'),
		('pod-security', 'three-kinds-of-not-being-root', 'pod-security', 'user-namespaces'),
		('pod-security', 'close-to-root-on-the-node', 'pod-security', 'access-to-the-host');
	UPDATE OR IGNORE bookmarks SET chapter = new_chapter, section = new_section
		FROM moved_sections AS m WHERE m.chapter = bookmarks.chapter AND m.section = bookmarks.section;
	DROP TABLE moved_sections;

	INSERT OR IGNORE INTO readings SELECT 'troubleshooting', read_at FROM readings WHERE chapter = 'basics';

	CREATE TEMP TABLE moved_items (id, new_chapter); -- questions and labs of basics
	INSERT INTO moved_items VALUES
		('no-pods-at-all', 'troubleshooting'), ('previous-log', 'troubleshooting'), ('running-not-ready', 'troubleshooting'),
		('applied-and-down', 'troubleshooting'), ('crash-loop', 'troubleshooting'), ('exits-with-zero', 'troubleshooting'),
		('config-comes-late', 'troubleshooting'), ('triage', 'troubleshooting'), ('daemonset-everywhere', 'scheduling');
	UPDATE answers SET chapter = new_chapter FROM moved_items WHERE chapter = 'basics' AND question = moved_items.id;
	DELETE FROM cards; -- They are worked out again from the answers.
	UPDATE interviews SET body = json_set(body, '$.steps', json((
		SELECT json_group_array(json_set(step.value, '$.chapter', coalesce(new_chapter, step.value ->> 'chapter')) ORDER BY step.key)
		FROM json_each(body, '$.steps') AS step
		LEFT JOIN moved_items ON step.value ->> 'chapter' = 'basics' AND moved_items.id IN (step.value ->> 'question', step.value ->> 'lab')
	)));
	DROP TABLE moved_items;
`, `
	ALTER TABLE goal ADD track TEXT NOT NULL DEFAULT '';
`, `
	CREATE TABLE exams (
		goal     TEXT NOT NULL,
		seed     TEXT NOT NULL, -- It may not fit a signed integer.
		score    REAL NOT NULL,
		seconds  INTEGER NOT NULL,
		ended_at TEXT NOT NULL,
		UNIQUE (goal, seed, ended_at)
	) STRICT;
	CREATE TABLE task_results (
		task    TEXT NOT NULL,
		earned  REAL NOT NULL,
		seconds INTEGER NOT NULL,
		in_exam INTEGER NOT NULL,
		at      TEXT NOT NULL,
		UNIQUE (task, at)
	) STRICT;
`}
