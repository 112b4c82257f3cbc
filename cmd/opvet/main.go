// Opvet reports drift between the lists that declare, implement and register
// operators, and infers the shapes of Paddle programs. It is also a tool for
// go vet. Run "opvet help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/cmd/opvet/internal/vet"
)

// The exit statuses of every command.
const (
	exitClean    = 0
	exitFindings = 1
	exitFailure  = 2
)

// errFindings is what a command returns once it has printed findings. Any
// other error means that opvet could not do its job.
var errFindings = errors.New("there are findings")

func main() {
	err := run()
	switch {
	case err == nil:
		os.Exit(exitClean)
	case errors.Is(err, errFindings):
		os.Exit(exitFindings)
	default:
		fmt.Fprintln(os.Stderr, "opvet:", err)
		os.Exit(exitFailure)
	}
}

func run() error {
	collectLess()
	call := vet.Parse(os.Args[1:])
	if call == nil {
		return newRootCommand().Execute()
	}
	failed, err := call.Answer(settingFlags)
	if failed {
		return errFindings
	}
	return err
}

// collectLess spends some memory to save up to a quarter of the time, unless the user has tuned the collector.
func collectLess() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(1536 << 20)
	}
}

// newRootCommand returns a second check command, as that is what a bare opvet does.
func newRootCommand() *cobra.Command {
	root := newCheckCommand()
	root.Use = "opvet [DIR]"
	root.Long = `opvet finds operators that are declared but not implemented or registered,
and infers the shapes of Paddle programs. With no command, it runs check.

Exit status: 0 if all is well, 1 for findings, 2 if opvet could not do its job.`
	root.Example = `  opvet                                 check the project around this folder
  opvet explain variant                 say what a check means
  opvet list --gaps                     show which tables lack which operators
  go vet -vettool=$(which opvet) ./...  check through go vet`
	root.Version = version()
	root.Args = folderOrTypo
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SuggestionsMinimumDistance = 2
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(
		newCheckCommand(),
		newExplainCommand(),
		newInferCommand(),
		newInitCommand(),
		newListCommand(),
		newNewCommand(),
		newSchemaCommand(),
	)
	return root
}

// folderOrTypo accepts a bare opvet's arguments, unless the first looks like a misspelt command.
func folderOrTypo(root *cobra.Command, args []string) error {
	if len(args) > 0 {
		if _, err := os.Stat(folderArg(args)); err != nil {
			hint := "see 'opvet --help'"
			if near := root.SuggestionsFor(args[0]); len(near) > 0 {
				hint = "did you mean " + near[0] + "?"
			}
			return fmt.Errorf("%q is neither a command nor a folder; %s", args[0], hint)
		}
	}
	return oneFolder(root, args)
}

// version returns what the go command stamped on the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
