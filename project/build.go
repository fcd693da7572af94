package project

import (
	"path/filepath"
	"strings"

	"github.com/vigil-c/vigil/cfront"
	"github.com/vigil-c/vigil/ir"
	"github.com/vigil-c/vigil/project/internal/compiledb"
)

// readBuild returns the flags of each source from the compilation database, if the
// project has one, and lets the target follow those that describe it.
func (p *project) readBuild() (map[string]cfront.Flags, error) {
	file := p.file
	if p.target = file.Target.OrHost(); file.CompileCommands.Value == "" {
		return nil, nil
	}
	db, err := compiledb.Read(file.Path(file.CompileCommands.Value))
	if err != nil {
		return nil, place(err, file.CompileCommands.At)
	}
	all, given := map[string]cfront.Flags{}, p.target
	for _, source := range file.Sources {
		path, err := filepath.Abs(file.Path(source.Value))
		if err != nil {
			return nil, err
		}
		flags, ok := db.Flags(path)
		if !ok {
			p.warnings = append(p.warnings, ir.Errorf(source.At, "%s has no command for %s", file.CompileCommands.Value, source.Value))
			continue
		}
		if len(flags.Unsupported) > 0 {
			return nil, ir.Errorf(flags.At, "not supported: %s, with which %s is compiled", strings.Join(flags.Unsupported, " "), source.Value).
				WithHint("to go on without it, list the folders and macros under include and define")
		}
		if len(flags.Rivals) > 0 {
			p.warnings = append(p.warnings, ir.Errorf(flags.At, "%s is also compiled with other flags at %s; the first command counts", source.Value, flags.Rivals[0]))
		}
		target := given
		target.SignedChar = (given.SignedChar || flags.SignedChar) && !flags.UnsignedChar
		target.ShortEnums = given.ShortEnums || flags.ShortEnums
		if len(all) > 0 && target != p.target {
			return nil, ir.Errorf(flags.At, "%s is compiled with another sign of char or size of enumerations than the sources before it", source.Value)
		}
		p.target, all[source.Value] = target, cfront.Flags{Include: flags.Include, Define: flags.Define, Forced: flags.Forced}
	}
	return all, nil
}
