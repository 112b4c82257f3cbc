package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/opvet/opvet/shapes"
	"github.com/opvet/opvet/shapes/load"
	"github.com/opvet/opvet/shapes/ops"
	"github.com/opvet/opvet/shapes/report"
)

func newInferCommand() *cobra.Command {
	var format, device string
	var inputs []string
	var options report.Options
	cmd := &cobra.Command{
		Use:   "infer FILE|FOLDER...",
		Short: "Work out a Paddle program's shapes, and which input sizes it accepts",
		Long: `Infer gives the shape of every value of a program as a formula in its inputs' sizes, and the
conditions under which it runs. It reads the .json file or the folder that paddle.jit.save
wrote, printed PIR, and .shapes fixtures, whose expectations it checks. It runs no kernel.

Exit status: 0, or 1 for a program that cannot run or an expectation that fails, or 2
for a file that cannot be read.`,
		Example: `  opvet infer model/                          inputs, outputs and requirements
  opvet infer model/ --input x=n,3,h,w        name the sizes
  opvet infer model/ --input x=1,3,100,100    try one size, and get the nearest that runs
  opvet infer model/ --why %212               trace where a value's sizes came from
  opvet infer model/ --format dot | dot -Tsvg > model.svg`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) == 0 {
				return errors.New("name a saved model, a file of printed PIR or a fixture; see 'opvet infer --help'")
			}
			if options.Why != "" && format != "text" && format != "json" {
				return errors.New("--why needs the format text or json")
			}
			if options.Inputs, err = parseInputs(inputs); err != nil {
				return err
			}
			if options.Registry = ops.Paddle(); device == "gpu" {
				options.Device = shapes.GPU
			}
			failed, err := report.Files(cmd.OutOrStdout(), load.Find(args), options, map[string]func(*report.Report, io.Writer) error{
				"text": (*report.Report).WriteText, "json": (*report.Report).WriteJSON,
				"dot": (*report.Report).WriteDot, "mermaid": (*report.Report).WriteMermaid,
			}[format])
			if err == nil && failed {
				return errFindings
			}
			return err
		},
	}
	choiceFlag(cmd, &format, "format", "how to write the result", "text", "json", "dot", "mermaid")
	choiceFlag(cmd, &device, "device", "where the program is to run", "cpu", "gpu")
	cmd.Flags().StringArrayVar(&inputs, "input", nil, "name or fix an input's sizes, as `NAME=n,3,h,w`; _ keeps a size as it is")
	cmd.Flags().BoolVar(&options.All, "all", false, "show every value and every requirement")
	cmd.Flags().StringVar(&options.Why, "why", "", "trace where each size of a `VALUE` came from")
	return cmd
}

func parseInputs(flags []string) (map[string][]string, error) {
	inputs := map[string][]string{}
	for _, flag := range flags {
		equals := strings.LastIndexByte(flag, '=')
		if equals <= 0 {
			return nil, fmt.Errorf("--input %s: write the input's name and its sizes, as in x=n,3,h,w", flag)
		}
		name, sizes := strings.TrimSpace(flag[:equals]), []string{}
		if _, twice := inputs[name]; twice {
			return nil, fmt.Errorf("--input %s: %s is given twice", flag, name)
		}
		if list := strings.Trim(flag[equals+1:], "[]() "); list != "" {
			sizes = strings.Split(list, ",")
		}
		for axis, size := range sizes {
			var ok bool
			if sizes[axis], ok = parseSize(strings.TrimSpace(size)); !ok {
				return nil, fmt.Errorf("--input %s: %q is not a size: write a whole number, a name or _, with commas between", flag, size)
			}
		}
		inputs[name] = sizes
	}
	return inputs, nil
}

// parseSize returns "" for each way in which people write a size that stays dynamic.
func parseSize(size string) (string, bool) {
	switch size {
	case "_", "?", "-1", "None":
		return "", true
	}
	if _, err := strconv.ParseUint(size, 10, 63); err == nil {
		return size, true
	}
	other := func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	return size, size != "" && size[0] > '9' && !strings.ContainsFunc(size, other)
}
