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
	err := newRootCommand().Execute()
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

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "opvet",
		Short:         "Find operators that are declared but not implemented or registered",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.AddCommand(
	// One line for each command.
	)
	return root
}

// version returns what the go command stamped on the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
