package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/jsc-go/jsc/internal/build"
)

func buildCommand() *cobra.Command {
	var program programFlags
	var output, targetName string
	cmd := &cobra.Command{
		Use:   "build FILE",
		Short: "Compile a program to a standalone executable",
		Long: "Compile a program, with the modules and packages that it loads, to a standalone executable.\n" +
			"FILE may also be the folder of a package that has a \"bin\" or a \"main\".",
		Example: "  jsc build app.js\n" +
			"  jsc build app.js -o dist/app --assets 'views/**' --target linux/arm64\n" +
			"  jsc build --script library.js main.js",
		Args: program.takeEntries,
		RunE: func(*cobra.Command, []string) error {
			target, err := build.ParseTarget(targetName)
			if err != nil {
				return err
			}
			return program.withBuilder(func(ctx context.Context, builder *build.Builder) error {
				builder.Target = target
				return builder.Build(ctx, program.Program, output)
			})
		},
	}
	program.addTo(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the executable to `file` (default: the entry's name without its extension)")
	cmd.Flags().StringVar(&targetName, "target", "", "build for another `os/arch` (default: $GOOS and $GOARCH, or this machine)")
	return cmd
}

func emitCommand() *cobra.Command {
	var program programFlags
	var dir string
	cmd := &cobra.Command{
		Use:     "emit FILE",
		Short:   "Write a program's Go source, as a module that go build builds",
		Example: "  jsc emit app.js -o app-go && go build -C app-go",
		Args:    program.takeEntries,
		RunE: func(*cobra.Command, []string) error {
			if dir == "" {
				dir = program.Name() + "-go"
			}
			return program.withBuilder(func(ctx context.Context, builder *build.Builder) error {
				return builder.Emit(ctx, program.Program, dir)
			})
		},
	}
	program.addTo(cmd)
	cmd.Flags().StringVarP(&dir, "output", "o", "", "write the module to `folder` (default: the entry's name with -go for its extension)")
	return cmd
}
