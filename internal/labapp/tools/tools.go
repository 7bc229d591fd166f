// Package tools holds the commands that learners run in a pod. They behave like
// those of busybox and like curl, and touch the world only through their process.
package tools

import (
	"context"

	"github.com/podschool/podschool/internal/labapp/proc"
)

// Programs returns every tool by its name.
func Programs() map[string]proc.Program {
	return map[string]proc.Program{
		"cat":      program(cat, "[-n] [FILE]..."),
		"curl":     program(curl, "[options...] <url>"),
		"cut":      program(cut, "{-c LIST | -f LIST [-d SEP] [-s]} [FILE]..."),
		"date":     program(date, "[-uR] [-I[SPEC]] [+FORMAT]"),
		"echo":     program(echo, "[-neE] [ARG]..."),
		"env":      program(env, ""),
		"false":    func(context.Context, *proc.Process) error { return proc.Exit(1) },
		"grep":     program(grep, "[-HhnloqvscriwxFE] [-m N] [-A|B|C N] {PATTERN | -e PATTERN...} [FILE]..."),
		"head":     program(head, "[-n N | -c N] [FILE]..."),
		"hostname": program(hostname, "[-sif]"),
		"id":       program(id, "[-ugGn]"),
		"kill":     program(kill, "[-l] [-SIG | -s SIG] PID..."),
		"ls":       program(ls, "[-1AadLRlnh] [FILE]..."),
		"mkdir":    program(mkdir, "[-p] DIRECTORY..."),
		"nc":       program(nc, "[-vz] [-w SEC] {HOST PORT | -l [-k] -p PORT}"),
		"nslookup": program(nslookup, "[-type=QUERY_TYPE] HOST [DNS_SERVER]"),
		"printenv": program(printenv, "[VARIABLE]..."),
		"ps":       program(ps, ""),
		"rm":       program(rm, "[-rf] FILE..."),
		"seq":      program(seq, "[FIRST [INC]] LAST"),
		"sleep":    program(sleep, "N[smhd]..."),
		"sort":     program(sortLines, "[-nru] [FILE]..."),
		"tail":     program(tail, "[-f] [-n [+]N | -c [+]N] [FILE]..."),
		"tee":      program(tee, "[-a] [FILE]..."),
		"touch":    program(touch, "FILE..."),
		"true":     func(context.Context, *proc.Process) error { return nil },
		"uniq":     program(uniq, "[-c] [FILE]"),
		"wc":       program(wc, "[-lwc] [FILE]..."),
		"wget":     program(wget, "[-qS] [--spider] [-O FILE] [--header STR] [--post-data STR] [-T SEC] URL..."),
		"whoami":   program(whoami, ""),
	}
}
