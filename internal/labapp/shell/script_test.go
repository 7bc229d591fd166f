package shell

import (
	"strings"
	"testing"
)

func TestLanguage(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`echo a | cat | cat; false || echo b; ! true && echo c; echo $?`, "a\nb\n1\n"},
		{`if false; then :; elif false; then :; else echo c; fi`, "c\n"},
		{`for i in 1 2 3; do for j in a b; do [ $i = 2 ] && continue 2; echo $i$j; break; done; done`, "1a\n3a\n"},
		{`i=0; until [ $i -ge 2 ]; do i=$((i+1)); done; echo $i`, "2\n"},
		{`case a.go in "*".go) echo no;; x|*.go) echo yes;; esac`, "yes\n"},
		{`x=1; f() { local x=$1; echo $x $#; return 3; }; f "a b"; echo $? $x`, "a b 1\n3 1\n"},
		{`x=1; (x=2; exit 4); echo $? $x; { x=3; }; echo $x`, "4 1\n3\n"},
		{`X=1 printenv X; echo "[$X]"; export Y="a b"; printenv Y; unset Y; printenv Y`, "1\n[]\na b\n[1]"},
		{`echo a >f; echo b >>f; cat <f; echo c &>f; cat f; { echo d >&2; } 2>&1 | cat`, "a\nb\nc\nd\n"},
		{`exec 3>f; echo a >&3; exec 3>&-; cat f`, "a\n"},
		{"x=1; cat <<E; cat <<-'E'\n$x \\$x \"q\" 'r'\nE\n\t$x \\$\n\tE\necho end", "1 $x \"q\" 'r'\n$x \\$\nend\n"},
		{"# note\n\necho a \\\n b &&\n echo 'c\nd' # note\ncat <<E |\ne\nE\ncat\n", "a b\nc\nd\ne\n"},
		{`while true; do echo y; done | head -1`, "y\n"},
		{`set -e; false && true; if false; then :; fi; ! true; echo a; x=$(exit 3); echo b`, "a\n[3]"},
		{`set -o pipefail; false | true`, "[1]"},
		{`set -x; X=1 echo "a b" 2>/dev/null`, "+ X=1 echo 'a b'\na b\n"},
	})
}

func TestExpansion(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`set -- "a b" "" c; printf '<%s>' "x$@y" $@ "$*"; set --; printf '<%s>' "$@" "$u" $u`, "<xa b><><cy><a><b><c><a b  c><>"},
		{`IFS=': '; x='a::b : c'; printf '<%s>' $x`, "<a><><b><c>"},
		{`x=/a/b.c.d; echo ${x##*/} ${x#*/} ${x%.*} ${x%%.*} ${#x} ${x#"*"}`, "b.c.d a/b.c.d /a/b.c /a/b 8 /a/b.c.d\n"},
		{`x=abcb; echo ${x:1:2} ${x: -1} ${x/b/_} ${x//b}`, "bc b a_cb ac\n"},
		{`e=; echo ${u:-a} "${e-b}" ${e:+c} ${u:=d} $u ${u:-$(echo no >&2)}`, "a  d d d\n"},
		{`x=a\ b; echo "$x" \$x "\a\"" ~ ~/x ~root {a,b}`, "a b $x \\a\" /home/app /home/app/x ~root {a,b}\n"},
		{"echo \"$(echo a; echo)\" `echo b`", "a b\n"},
		{`e=1+2; n=-1; echo $(($e*3)) $((1-$n)) $((n+=3)) $((n>1 ? 0x10 : 0)) $((-(1)))`, "7 2 2 16 -1\n"},
		{`mkdir d; touch b a .h d/x; echo * */ */x "*" z* .h* [ab] [`, "a b d d/ d/x * z* .h a b [\n"},
	})
}

func TestBuiltins(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`echo -n a; echo -e 'b\t\0101\c' c; echo '\n'`, "ab\tA\\n\n"},
		{`printf '%-3s|%03d|%.1f|%x|%%\n' a 7 1.25 255 b`, "a  |007|1.2|ff|%\nb  |000|0.0|0|%\n"},
		{`cd /; cd dev; pwd; cd -; echo $PWD`, "/dev\n/\n/\n"},
		{`printf 'a::c:d\n x\\ y z \n' | { IFS=: read -r a b c; read d e; echo "$a,$b,$c,$d,$e"; read f; }`, "a,,c:d,x y,z\n[1]"},
		{`[ -d / -a ! -f / ] && [ ! -z a ] && [ \( a = b \) -o 1 -lt 2 ] && test ! = ! && [ -n ] && ! [ -e "" ]`, ""},
		{`set -- a b c; shift 2; eval 'echo $1'; echo 'x=1; return; x=2' >f; . ./f; echo $x`, "c\n1\n"},
		{`f() { :; }; type f cd; command -v cat; command -v nope`, "f is a function\ncd is a shell builtin\n/bin/cat\n[127]"},
		{`echo 'echo $1' >f; chmod +x f; ./f a; sh f b`, "a\nb\n"},
		{`trap 'echo bye $?' EXIT; (trap 'echo sub' EXIT); exit 3`, "sub\nbye 3\n[3]"},
		{`true; X=1 ls a`, "ls: in place with [a] and X=1\n[1]"},
		{`trap 'echo no' EXIT; exec ls 2>&1; echo no`, "ls: in place with [] and X=\n[1]"},
	})
}

func TestJobsAndTraps(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`sleep 100 & kill $!; wait $!; echo $?`, "143\n"},
		{`x="it's"; f() { echo $x $1; return 3; }; set -- a; f $1 & wait $!; echo $?`, "it's a\n3\n"},
		{"{ cat <<E\na\nE\n} >f & wait; cat f; echo b | { cat & wait; }", "a\n"},
		{`trap 'kill $pid; echo term; exit 0' TERM; sleep 100 & pid=$!; (kill $$) & wait`, "term\n"},
		{`trap 'echo got; exit' USR1; kill -USR1 $$; while :; do :; done`, "got\n"},
		{`trap '' TERM; kill $$; echo alive`, "alive\n"},
		{`kill $$; while :; do :; done`, "[143]"},
	})
}

func TestErrors(t *testing.T) {
	checkScripts(t, []scriptCase{
		{`foo`, "sh: foo: not found\n[127]"},
		{`: >x; ./x`, "sh: ./x: Permission denied\n[126]"},
		{`echo >no/x; cat <no`, "sh: can't create no/x: nonexistent directory\nsh: can't open no: no such file\n[1]"},
		{`cd no`, "sh: cd: can't cd to no: No such file or directory\n[2]"},
		{"echo a\necho 'b", "a\nsh: syntax error: reached EOF without closing quote `'`\n[2]"},
		{`set -u; echo $u; echo no`, "sh: u: parameter not set\n[2]"},
		{`echo $((1/0))`, "sh: divide by zero\n[2]"},
		{`echo $((1.5))`, "sh: syntax error: this shell does not support floating point arithmetic\n[2]"},
		{`a=(1 2)`, "sh: syntax error: this shell does not support arrays or +=\n[2]"},
		{`cat <(echo)`, "sh: syntax error: this shell does not support <(echo)\n[2]"},
	})
}

func TestLimits(t *testing.T) {
	const memory, nesting = "sh: out of memory\n[2]", "sh: nested too deeply\n[2]"
	checkScripts(t, []scriptCase{
		{`x=a; while :; do x=$x$x; done`, memory},
		{`set -- a; while :; do set -- "$@" "$@"; done`, memory},
		{`x=$(yes)`, memory},
		{`x=$(printf %99999s); echo "${x// /$x}"`, memory},
		{`printf %999999999s`, "sh: printf: %999999999s: invalid format\n[1]"},
		{`f() { f; }; f`, nesting},
		{`x='eval $x'; eval $x`, nesting},
		{`export x='sh -c "$x"'; sh -c "$x"`, nesting},
		{strings.Repeat("( ", 50_000), nesting},
		{"echo $((" + strings.Repeat("1+", 50_000) + "1))", nesting},
		{`f() { (f); }; f`, "sh: can't fork: Resource temporarily unavailable\n[2]"},
	})
}

func TestInvocation(t *testing.T) {
	for _, c := range []struct {
		args        []string
		stdin, want string
	}{
		{[]string{"-ec", "echo $0 $1; false; echo no", "name", "a"}, "", "name a\n[1]"},
		{nil, "read x\nline\necho $x\ncat <<E\na\nE\ncat\nrest", "line\na\nrest"},
		{[]string{"missing"}, "", "sh: can't open 'missing': No such file or directory\n[2]"},
		{[]string{"-z"}, "", "sh: illegal option -z\n[2]"},
	} {
		sh := command(t, c.args...)
		sh.Stdin = strings.NewReader(c.stdin)
		if got := outcome(sh); got != c.want {
			t.Errorf("sh %q: got %q, want %q", c.args, got, c.want)
		}
	}
}
