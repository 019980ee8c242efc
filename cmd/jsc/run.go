package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jsc-go/jsc/internal/build"
)

func runCommand() *cobra.Command {
	var program programFlags
	var arguments []string
	cmd := &cobra.Command{
		Use:   "run [flags] FILE [ARGUMENT...]",
		Short: "Compile a program in the cache, and run it",
		Long: "Compile a program in the cache, and run it. Everything after FILE goes to the program.\n" +
			"With --script, the scripts come first, and the program's arguments follow --.",
		Example:               "  jsc run app.js --port 8080\n  jsc run --script library.js main.js -- input.txt",
		DisableFlagsInUseLine: true,
		Args: func(cmd *cobra.Command, args []string) error {
			files := min(1, len(args))
			arguments = args[files:]
			if program.Graph.Script {
				files, arguments = len(args), nil
				if dashes := slices.Index(args, "--"); dashes >= 0 {
					files, arguments = dashes, args[dashes+1:]
				}
			}
			return program.takeEntries(cmd, args[:files])
		},
		RunE: func(*cobra.Command, []string) error {
			var executable string
			err := program.withBuilder(func(ctx context.Context, builder *build.Builder) (err error) {
				executable, err = builder.BuildInCache(ctx, program.Program)
				return err
			})
			if err != nil {
				return err
			}
			return become(executable, arguments)
		},
	}
	program.addTo(cmd)
	cmd.Flags().SetInterspersed(false)
	return cmd
}
