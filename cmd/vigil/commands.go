package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vigil-c/vigil/project"
	"github.com/vigil-c/vigil/report"
)

const (
	defaultOut   = "vigil-out"
	aboutProject = "\n\nPROJECT is a project file or a folder that holds vigil.yaml; it defaults to the current folder."
)

func (a *app) runCommand() *cobra.Command {
	return a.judging(project.Run, &cobra.Command{
		Use:   "run [PROJECT]",
		Short: "Verify the requirements, generate tests and write the reports",
		Long: `Gives a verdict for each requirement and each run-time check, writes a vector for each
violation and a test for each requirement that holds, and writes the reports.` + aboutProject,
		Example: "  vigil run examples/window-lift\n  vigil run my-unit --out evidence --timeout 10m",
	})
}

func (a *app) verifyCommand() *cobra.Command {
	return a.judging(project.Verify, &cobra.Command{
		Use:   "verify [PROJECT]",
		Short: "Give a verdict for each requirement and each run-time check",
		Long: `Proves each requirement and each run-time check for runs of any length, or writes a
vector that violates it.` + aboutProject,
		Example: "  vigil verify examples/seat-belt\n  vigil verify my-unit --only REQ-3,REQ-7 --jobs 1 --seed 5",
	})
}

func (a *app) judging(judge func(context.Context, project.Options) (*report.Results, error), cmd *cobra.Command) *cobra.Command {
	a.addProjectFlags(cmd)
	a.addSearchFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		status := newStatusLine(a.stderr)
		a.options.Progress = status.show
		results, err := judge(cmd.Context(), a.options)
		if status.clear(); err != nil {
			return err
		}
		for _, warning := range results.Warnings {
			a.warn(warning)
		}
		for _, row := range results.Requirements {
			if row.Verdict == report.Error {
				a.complain(row.ID + ": " + row.Reason)
			}
		}
		for _, fault := range results.Faults {
			a.complain(project.ErrInternal.Error() + ": " + fault)
		}
		a.exitCode = results.ExitCode()
		return a.print(results, a.options.Out)
	}
	return cmd
}

func (a *app) print(results *report.Results, dir string) error {
	options := tableOptions(a.stdout)
	options.Dir = dir
	if err := results.WriteTable(a.stdout, options); err != nil {
		return err
	}
	_, err := fmt.Fprintf(a.stdout, "Report: %s\n", filepath.Join(dir, "report.html"))
	return err
}

func (a *app) reportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "report [DIR]",
		Short:   "Render the reports again from DIR/results.json",
		Long:    "Prints the table and writes report.html again. It needs nothing but results.json.\n\nDIR defaults to " + defaultOut + ".",
		Example: "  vigil report vigil-out",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := cmp.Or(strings.Join(args, ""), defaultOut)
			if filepath.Base(dir) == "results.json" {
				dir = filepath.Dir(dir)
			}
			results, err := project.Report(dir)
			if err != nil {
				return err
			}
			return a.print(results, dir)
		},
	}
}

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [PROJECT] --format c|aiger|btor2",
		Short: "Write the observers and the merged program as C, or the model for other checkers",
		Long: `With --format c, writes each observer as C99 of its own, and a program that merges them
with the unit. That program judges a vector when compiled, and can be given to CBMC.
With aiger or btor2, writes the merged model with a goal for each requirement and check.` + aboutProject,
		Example: "  vigil export examples/window-lift --format c --out observers\n  vigil export examples/window-lift --format aiger --only WL-6",
	}
	a.addProjectFlags(cmd)
	format := cmd.Flags().String("format", "c", "what to write: `FORMAT` is c, aiger or btor2")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		chosen, ok := map[string]project.Format{"c": project.C, "aiger": project.AIGER, "btor2": project.BTOR2}[strings.ToLower(*format)]
		if !ok {
			return fmt.Errorf("cannot export as %q; choose c, aiger or btor2", *format)
		}
		export, err := project.Export(cmd.Context(), a.options, chosen)
		if err != nil {
			return err
		}
		for _, warning := range export.Warnings {
			a.warn(warning.Error())
		}
		for _, file := range export.Files {
			fmt.Fprintln(a.stdout, file)
		}
		for _, dir := range export.Include {
			fmt.Fprintf(a.stderr, "compile with -I %s\n", dir)
		}
		return errors.Join(export.Problems...)
	}
	return cmd
}
