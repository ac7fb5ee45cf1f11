// Package report writes a plan as text, Markdown or JSON.
package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/prose"
)

const (
	// anyCluster stands for each cluster's name where several share a line.
	anyCluster = "<cluster>"
	// namesShown is how many names a line lists before it counts the rest.
	namesShown = 8
	// causesShown is how many causes of one change are listed.
	causesShown = 20
	// valueShown is how many characters of a value are shown.
	valueShown = 120
	// warning is the label of a line that is no change.
	warning plan.Action = "warning"
)

// item is one change or warning.
type item struct {
	action     plan.Action
	subject    string
	machines   int
	autoscaled bool
	details    []string
}

// section is a heading with its items: clusters that change alike, or something that spans clusters.
type section struct {
	title string
	items []item
	// clusters is empty unless the section is about clusters.
	clusters []string
}

func (s *section) gravity() int {
	if i := slices.Index(plan.Actions[:], s.items[0].action); i >= 0 {
		return i
	}
	return len(plan.Actions)
}

// sections arranges a plan for reading, the gravest first.
func sections(p *plan.Plan) []*section {
	var order []string
	items := map[string][]item{}
	add := func(cluster string, it item) {
		if items[cluster] == nil {
			order = append(order, cluster)
		}
		items[cluster] = append(items[cluster], it)
	}
	var metadata metadataChanges
	for _, change := range p.Changes {
		if change.Action == plan.Update {
			change.Causes = metadata.take(change)
		}
		if !change.Summarised && (change.Action != plan.Update || len(change.Causes) > 0) {
			add(change.Cluster, item{change.Action, subjectName(change.Subject), change.Machines, change.Autoscaled, details(change.Causes)})
		}
	}
	for _, w := range p.Warnings {
		add(w.Cluster, item{action: warning, subject: subjectName(w.Subject), details: []string{oneLine(w.Message)}})
	}

	all := groupClusters(order, items)
	if others := items[""]; others != nil {
		all = append(all, &section{title: "Other objects", items: others})
	}
	slices.SortStableFunc(all, func(a, b *section) int { return a.gravity() - b.gravity() })
	all = append(all, upgrades("Providers", p.Providers), upgrades("Images", p.Images), metadata.section(), superseded(p.Superseded))
	return slices.DeleteFunc(all, func(s *section) bool { return len(s.items) == 0 })
}

// groupClusters puts the clusters whose items differ only in their own name and in machine counts into one section.
func groupClusters(clusters []string, items map[string][]item) []*section {
	var all []*section
	byItems := map[string]*section{}
	for _, cluster := range clusters {
		if cluster == "" {
			continue
		}
		var key strings.Builder
		general := slices.Clone(items[cluster])
		for i := range general {
			it := &general[i]
			it.subject, it.details = generalise(it.subject, cluster), slices.Clone(it.details)
			key.WriteString(string(it.action) + " " + it.subject + "\n")
			for j, detail := range it.details {
				it.details[j] = generalise(detail, cluster)
				key.WriteString(it.details[j] + "\n")
			}
		}
		s := byItems[key.String()]
		if s == nil {
			s = &section{items: items[cluster]}
			byItems[key.String()], all = s, append(all, s)
		} else {
			for i, it := range s.items {
				general[i].machines += it.machines
				general[i].autoscaled = general[i].autoscaled || it.autoscaled
			}
			s.items = general
		}
		s.clusters = append(s.clusters, cluster)
	}
	for _, s := range all {
		s.title = clusterList(s.clusters)
	}
	return all
}

func clusterList(clusters []string) string {
	if len(clusters) == 1 {
		return oneLine(clusters[0])
	}
	return oneLine(prose.Count(len(clusters), "cluster") + ": " + prose.Enumerate(clusters, namesShown))
}

// generalise replaces a cluster's name where it is a word of its own, or the start of a name.
func generalise(text, cluster string) string {
	name := cluster[strings.IndexByte(cluster, '/')+1:]
	if name == "" || !strings.Contains(text, name) {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, name)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		starts := before == "" || strings.ContainsRune(` "/=:,_`, rune(before[len(before)-1]))
		if starts && (after == "" || strings.ContainsRune(` "-/,_`, rune(after[0]))) {
			out.WriteString(anyCluster)
		} else {
			out.WriteString(name)
		}
		text = after
	}
}

// subjectName leaves out a namespace that the cluster's name already shows.
func subjectName(s plan.Subject) string {
	if strings.HasPrefix(s.Cluster, s.Namespace+"/") {
		return oneLine(s.QualifiedKind() + " " + s.Name)
	}
	return oneLine(s.QualifiedKind() + " " + s.QualifiedName())
}

// details returns a line for each cause, and each reason once, after the last of the causes that share it.
func details(causes []plan.Cause) []string {
	shown := causes[:min(len(causes), causesShown)]
	lines := make([]string, 0, len(shown)+1)
	for i, cause := range shown {
		lines = append(lines, describe(cause))
		if cause.Reason != "" && (i == len(shown)-1 || shown[i+1].Reason != cause.Reason) {
			lines = append(lines, oneLine("("+cause.Reason+")"))
		}
	}
	if rest := len(causes) - len(shown); rest > 0 {
		lines = append(lines, "and "+prose.Count(rest, "more field"))
	}
	return lines
}

func describe(cause plan.Cause) string {
	field := oneLine(plan.Clip(strings.TrimSpace(cause.Kind+" "+cause.Field), 2*valueShown))
	from, to := plan.Focus(cause.From, cause.To, valueShown)
	return field + ": " + quoted(from) + " → " + quoted(to)
}

// quoted writes a value so that it stays on one line, and cannot be taken for one of another type.
func quoted(v any) string {
	switch v := v.(type) {
	case nil:
		return "(unset)"
	case string:
		if v == plan.Hidden || v == plan.HiddenText || v != "" && !json.Valid([]byte(v)) && !strings.ContainsFunc(v, func(r rune) bool { return r == ' ' || r == '(' || !unicode.IsPrint(r) }) {
			return v
		}
		return strconv.Quote(v)
	case bool, int64, float64:
		return fmt.Sprint(v)
	}
	text, _ := json.Marshal(v) // Decoded JSON always encodes.
	return oneLine(plan.Clip(string(text), valueShown))
}

// oneLine keeps line breaks and escape codes in a user's text from taking effect.
func oneLine(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return text
	}
	return strings.Trim(strconv.Quote(text), `"`)
}

func upgrades(title string, all []plan.Upgrade) *section {
	s := &section{title: title}
	for _, u := range all {
		it := item{action: plan.Update, subject: u.Name + ": " + u.From + " → " + u.To}
		switch {
		case u.From == "":
			it = item{action: plan.Create, subject: u.Name + ": " + u.To}
		case u.To == "":
			it = item{action: plan.Delete, subject: u.Name + ": " + u.From}
		case u.From == u.To:
			it.subject = u.Name + ": the content of " + u.To + " changes"
		}
		it.subject = oneLine(it.subject)
		s.items = append(s.items, it)
	}
	return s
}

func superseded(templates []plan.Subject) *section {
	s := &section{title: "Superseded templates, which can be deleted once the rolls are over"}
	for _, t := range templates[:min(len(templates), namesShown)] {
		s.items = append(s.items, item{subject: oneLine(t.Kind + " " + t.QualifiedName())})
	}
	if rest := len(templates) - len(s.items); rest > 0 {
		s.items = append(s.items, item{subject: fmt.Sprintf("and %d more, which --format json lists", rest)})
	}
	return s
}
