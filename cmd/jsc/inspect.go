package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/jsc-go/jsc/frontend/estree"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/lower"
)

func astCommand() *cobra.Command {
	var tokens, script bool
	cmd := &cobra.Command{
		Use:   "ast FILE",
		Short: "Print a file's syntax tree as ESTree JSON",
		Long: "Print a file's syntax tree as ESTree JSON. Offsets count UTF-16 code units.\n" +
			"The file is a module or a script as Node would decide: by its extension, its package's \"type\", and its syntax.",
		Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			program, err := graph.ParseFile(args[0], script)
			if err != nil {
				return err
			}
			if tokens {
				return estree.WriteTokens(os.Stdout, program)
			}
			return estree.Write(os.Stdout, program)
		},
	}
	cmd.Flags().BoolVar(&tokens, "tokens", false, "print the tokens instead")
	cmd.Flags().BoolVar(&script, "script", false, "treat the file as a classic script")
	return cmd
}

func irCommand() *cobra.Command {
	var program programFlags
	var funcName, passName string
	cmd := &cobra.Command{
		Use:   "ir FILE",
		Short: "Print a program's intermediate representation",
		Args:  program.takeEntries,
		RunE: func(*cobra.Command, []string) error {
			g, err := graph.Load(program.Entries, program.Graph)
			if err != nil {
				return err
			}
			return lower.Dump(os.Stdout, g, funcName, passName)
		},
	}
	program.addGraphFlags(cmd)
	cmd.Flags().StringVar(&funcName, "func", "", "print only the functions with this `name`")
	cmd.Flags().StringVar(&passName, "pass", "", "print the IR as it is after the pass with this `name`")
	return cmd
}
