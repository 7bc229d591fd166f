package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/podschool/podschool/checkers"
	"github.com/podschool/podschool/internal/live"
	"github.com/podschool/podschool/internal/tui/theme"
)

// maxListed is how many pods of one owner get a line each.
const maxListed = 8

func dot(pod live.Pod) string {
	switch {
	case pod.Ready:
		return theme.Good.Render("●")
	case pod.Terminating:
		return theme.Faint.Render("×")
	}
	return theme.Warning.Render("○")
}

func legend() string {
	return fmt.Sprintf("%s ready  %s not ready  %s terminating", dot(live.Pod{Ready: true}), dot(live.Pod{}), dot(live.Pod{Terminating: true}))
}

// dots has one for each pod, or else their numbers.
func dots(pods []live.Pod) string {
	const most = 16
	var each []string
	for _, pod := range pods {
		each = append(each, dot(pod))
	}
	if len(each) <= most {
		return strings.Join(each, "")
	}
	var counts []string
	for _, state := range []live.Pod{{Ready: true}, {}, {Terminating: true}} {
		if count := len(slices.DeleteFunc(slices.Clone(each), func(d string) bool { return d != dot(state) })); count > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", dot(state), count))
		}
	}
	return strings.Join(counts, " ")
}

func gauge(percent int) string {
	const cells = 6
	full := max(0, min(cells, (percent*cells+50)/100))
	return theme.Accent.Render(strings.Repeat("█", full)) + theme.Faint.Render(strings.Repeat("░", cells-full)) + fmt.Sprintf("%4d%%", percent)
}

func pictureText(p live.Picture, traffic []checkers.Traffic, width int) string {
	if len(p.Nodes) == 0 {
		return theme.Faint.Render("Looking at the cluster.")
	}
	lines := []string{theme.Faint.Render("Node            CPU request  Mem request  Pods")}
	for _, node := range p.Nodes {
		pods := strings.TrimSpace(dots(node.Pods) + " " + theme.Warning.Render(node.Trouble))
		lines = append(lines, fmt.Sprintf("%s %s  %s  %s", pad(node.Name, 15), gauge(node.CPU), gauge(node.Memory), pods))
	}
	for _, namespace := range p.Namespaces {
		title := theme.Faint.Render("Namespace ") + theme.Bold.Render(namespace.Name)
		if namespace.Terminating {
			title += " " + theme.Warning.Render("Terminating")
		}
		lines = append(lines, "", title)
		for _, owner := range namespace.Owners {
			lines = append(lines, ownerLines(owner)...)
		}
		for _, pod := range podLines(namespace.Pods) {
			lines = append(lines, pod...)
		}
		for _, service := range namespace.Services {
			lines = append(lines, serviceLines(namespace.Name, service, traffic)...)
		}
	}
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, width, "…")
	}
	return strings.Join(lines, "\n")
}

func ownerLines(owner live.Owner) []string {
	count := theme.Good
	if owner.Ready != owner.Wanted {
		count = theme.Warning
	}
	var children [][]string
	for _, set := range owner.Owners {
		children = append(children, ownerLines(set))
	}
	title := fmt.Sprintf("%s %s %s", theme.Faint.Render(owner.Kind), owner.Name, count.Render(fmt.Sprintf("%d/%d", owner.Ready, owner.Wanted)))
	return tree(title, append(children, podLines(owner.Pods)...))
}

func tree(title string, children [][]string) []string {
	lines := []string{title}
	for i, child := range children {
		branch, trunk := "├ ", "│ "
		if i == len(children)-1 {
			branch, trunk = "└ ", "  "
		}
		for _, line := range child {
			lines, branch = append(lines, theme.Faint.Render(branch)+line), trunk
		}
	}
	return lines
}

// podLines lists those in trouble first, where not all can be listed.
func podLines(pods []live.Pod) (each [][]string) {
	var rest []live.Pod
	if len(pods) > maxListed {
		pods = slices.Concat(slices.DeleteFunc(slices.Clone(pods), isReady), slices.DeleteFunc(slices.Clone(pods), func(p live.Pod) bool { return !p.Ready }))
		pods, rest = pods[:maxListed-1], pods[maxListed-1:]
	}
	for _, pod := range pods {
		line := fmt.Sprintf("%s %s %s %s", dot(pod), pod.Name, pod.Status, theme.Faint.Render(cmp.Or(pod.Node, "no node")))
		if pod.Restarts > 0 {
			line += theme.Warning.Render(fmt.Sprintf(" restarts: %d", pod.Restarts))
		}
		each = append(each, []string{line})
	}
	if rest != nil {
		each = append(each, []string{theme.Faint.Render("and ") + dots(rest)})
	}
	return each
}

func isReady(pod live.Pod) bool { return pod.Ready }

func serviceLines(namespace string, service live.Service, traffic []checkers.Traffic) []string {
	selected := theme.Faint.Render("no pod")
	if len(service.Pods) > 0 {
		var names []string
		for _, pod := range service.Pods[:min(len(service.Pods), maxListed)] {
			names = append(names, pod.Name)
		}
		selected = dots(service.Pods) + " " + theme.Faint.Render(strings.Join(names, " "))
	}
	var counts [][]string
	for _, t := range traffic {
		if strings.HasPrefix(t.Service, namespace+"/"+service.Name+":") {
			lost := theme.Faint
			if t.Lost > 0 {
				lost = theme.Bad
			}
			counts = append(counts, []string{theme.Faint.Render("requests ") + theme.Good.Render(fmt.Sprintf("%d answered", t.Sent-t.Lost)) + lost.Render(fmt.Sprintf(", %d lost", t.Lost))})
		}
	}
	return tree(fmt.Sprintf("%s %s → %s", theme.Faint.Render("Service"), service.Name, selected), counts)
}
