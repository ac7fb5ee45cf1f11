package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clusterloom/clusterloom/internal/plan"
	"github.com/clusterloom/clusterloom/internal/plan/report"
)

const maxRollingFlag = "max-rolling-clusters"

type planCommand struct {
	input                   inputFlags
	base, namespace, format string
	allowDelete             allowDeleteFlag
	maxRolling              uint
	showText                bool
}

func newPlanCommand() *cobra.Command {
	var p planCommand
	cmd := &cobra.Command{
		Use:   "plan {OLD NEW | --base REV PATH...}",
		Short: "Say what a change does to running clusters",
		Long: `Say what a change does to running clusters: what is created, updated in place,
scaled, rolled or deleted, and what would be rejected.

Either side may hold intents or plain manifests, such as Helm's output or a dump
from kubectl get -o yaml. The exit status is 1 if anything is rejected, if a
cluster or pool is deleted without --allow-delete, or past --max-rolling-clusters.`,
		Example: `  clusterloom plan --base origin/main .
  clusterloom plan --base origin/main . --format markdown --max-rolling-clusters 10
  clusterloom plan ../dump.yaml . -l env=dev`,
		RunE: p.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&p.base, "base", "", "compare the paths with what they held at the git revision `REV`")
	flags.StringVarP(&p.namespace, "namespace", "n", "", "the namespace of plain objects that name none")
	flags.VarP(&p.input.selector, "selector", "l", "pick clusters by label, as in env=prod,tier!=edge")
	flags.UintVar(&p.maxRolling, maxRollingFlag, 0, "fail if machines are replaced in more than `N` clusters")
	flags.BoolVar(&p.showText, "show-text", false, "also print what changes in files, commands and chart values, which may hold credentials")
	p.allowDelete.flags = flags
	flags.VarPF(&p.allowDelete, "allow-delete", "", "allow deleting the cluster or pool `NAMESPACE/NAME` (repeatable), or any").NoOptDefVal = anyName
	addChoiceFlag(cmd, &p.format, "format", "how to print the plan", "text", "json", "markdown")
	p.input.addCRDs(cmd)
	return cmd
}

func (p *planCommand) run(cmd *cobra.Command, args []string) error {
	hasBase := cmd.Flags().Changed("base")
	args, limits, err := p.allowDelete.resolve(args, hasBase)
	switch {
	case err != nil:
		return err
	case hasBase && p.base == "":
		return usagef("--base needs a revision")
	case hasBase && (len(args) == 0 || slices.Contains(args, "-")):
		return usagef("with --base, name at least one file or directory in the repository")
	case !hasBase && len(args) != 2:
		return usagef("name two paths, OLD and NEW, or use --base REV")
	case !hasBase && args[0] == "-" && args[1] == "-":
		return usagef("only one side can be standard input")
	}
	limits.MaxRollingClusters = -1
	if cmd.Flags().Changed(maxRollingFlag) {
		limits.MaxRollingClusters = int(p.maxRolling)
	}

	outcome, err := p.compare(cmd, args)
	if err != nil {
		return err
	}
	outcome.Judge(limits)
	if err := p.print(cmd, outcome); err != nil || len(outcome.Refusals) == 0 {
		return err
	}
	if p.format == "text" && isTerminal(cmd.OutOrStdout()) {
		return errReported
	}
	return errors.New("the plan is refused: " + strings.Join(outcome.Refusals, "; "))
}

func (p *planCommand) print(cmd *cobra.Command, outcome *plan.Plan) error {
	out := cmd.OutOrStdout()
	switch p.format {
	case "json":
		return report.JSON(out, outcome)
	case "markdown":
		return report.Markdown(out, outcome)
	}
	return report.Text(out, outcome, isTerminal(out) && wantsColour())
}

func wantsColour() bool { return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" }

// anyName is the value of an --allow-delete that has none.
const anyName = "any"

// allowDeleteFlag stands alone, or takes a name after = or, as in render, after a space.
type allowDeleteFlag struct {
	flags *pflag.FlagSet
	names []string
	// bare holds, for each use without =, the index of the argument that follows it.
	bare []int
}

func (f *allowDeleteFlag) Type() string   { return "name" }
func (f *allowDeleteFlag) String() string { return strings.Join(f.names, ",") }

func (f *allowDeleteFlag) Set(text string) error {
	if text == anyName {
		f.bare = append(f.bare, f.flags.NArg())
	} else {
		f.names = append(f.names, strings.Split(text, ",")...)
	}
	return nil
}

// resolve takes from args the names that follow the flag. An argument is one if the command has paths enough without it.
func (f *allowDeleteFlag) resolve(args []string, hasBase bool) ([]string, plan.Limits, error) {
	limits := plan.Limits{AllowDelete: f.names}
	needed := 2
	if hasBase {
		needed = 1
	}
	for _, i := range slices.Backward(slices.Compact(f.bare)) {
		if i >= len(args) || len(args) <= needed {
			limits.AllowAnyDelete = true
			continue
		}
		if _, err := os.Stat(args[i]); err == nil && hasBase {
			return nil, limits, usagef("%[1]s could be a path or a name: write --allow-delete=%[1]s, or put the flag last", args[i])
		}
		limits.AllowDelete = append(limits.AllowDelete, strings.Split(args[i], ",")...)
		args = slices.Concat(args[:i], args[i+1:])
	}
	return args, limits, nil
}
