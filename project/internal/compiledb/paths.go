package compiledb

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// Paths are kept with forward slashes, so that those of Windows can be read anywhere.

var windowsRoot = regexp.MustCompile(`^([A-Za-z]:[\\/]|\\\\|//)`)

// resolve returns the clean path of a name within a folder.
func resolve(dir, name string) string {
	if name = strings.ReplaceAll(name, `\`, "/"); !path.IsAbs(name) && !windowsRoot.MatchString(name) {
		name = strings.TrimSuffix(dir, "/") + "/" + name
	}
	if strings.HasPrefix(name, "//") { // a network share
		return "/" + path.Clean(name)
	}
	return path.Clean(name)
}

// match is a command for a source, and where its tree was and is.
type match struct {
	*command
	from, to string
}

// find returns the commands that compile a source. If none names it, they are
// those whose file is gone and whose path ends most like the source's.
func (db *Database) find(source string) []match {
	var exact, moved []match
	here, _ := os.Stat(source)
	for _, c := range db.commands {
		if !c.same(path.Base(c.File), path.Base(source)) {
			continue
		}
		there, err := os.Stat(c.File)
		if c.same(c.File, source) || err == nil && os.SameFile(here, there) {
			exact = append(exact, match{command: c})
			continue
		}
		switch m := c.movedTo(source); {
		case err == nil || !strings.HasPrefix(db.dir+"/", m.to):
		case len(moved) == 0 || len(m.to) < len(moved[0].to):
			moved = []match{m}
		case m.to == moved[0].to:
			moved = append(moved, m)
		}
	}
	if exact != nil {
		return exact
	}
	return moved
}

func (c *command) same(a, b string) bool { return a == b || c.windows && strings.EqualFold(a, b) }

// movedTo strips from both paths the names in which they end alike.
func (c *command) movedTo(source string) match {
	from, to := strings.Split(c.File, "/"), strings.Split(source, "/")
	for len(from) > 1 && len(to) > 1 && c.same(from[len(from)-1], to[len(to)-1]) {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	return match{c, strings.Join(from, "/") + "/", strings.Join(to, "/") + "/"}
}

// locate returns where a path of the command lies now.
func (m match) locate(name string) string {
	name = resolve(m.Directory, name) + "/"
	if len(name) >= len(m.from) && m.same(name[:len(m.from)], m.from) {
		name = m.to + name[len(m.from):]
	}
	return filepath.Clean(filepath.FromSlash(name))
}
