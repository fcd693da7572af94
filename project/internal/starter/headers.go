package starter

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

const maxVisited = 200_000 // files and folders

var (
	directive      = regexp.MustCompile(`(?m)^(?:\x{FEFF})?[ \t]*#[ \t]*include[ \t]*["<]([^">\r\n]+)[">]`)
	standardHeader = regexp.MustCompile(`^(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|signal|` +
		`std(align|arg|atomic|bool|def|int|io|lib|noreturn)|string|tgmath|threads|time|uchar|wchar|wctype)\.h$`)
	sourceFolder = regexp.MustCompile(`(?i)^(src|sources?|code)$`)
	headerFolder = regexp.MustCompile(`(?i)^(inc|includes?|headers?|h|api|common|cfg|config)$`)
	testFolder   = regexp.MustCompile(`(?i)(^|[/_-])(tests?|unittests?|mocks?|stubs?|fakes?)([/_-]|$)`)
)

// finder follows #include lines by their text alone, whatever #if they are under.
type finder struct {
	headers map[string][]string // paths with forward slashes, by the file's name in lower case
	folders []string
	seen    map[string]bool
	doubts  []*ir.Error
}

// HeaderFolders extends a list of include folders by those that the sources need,
// and says where it had to choose. It looks below the sources, beside them, and
// below the current folder if they lie in it. All paths are absolute.
func HeaderFolders(ctx context.Context, sources, given []string, current string) ([]string, []*ir.Error) {
	f := finder{headers: map[string][]string{}, folders: slices.Clone(given), seen: map[string]bool{}}
	visited := map[string]bool{}
	for _, root := range searchRoots(sources, current) {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // what cannot be read holds nothing of use
			switch {
			case ctx.Err() != nil || len(visited) > maxVisited:
				return fs.SkipAll
			case err == nil && entry.IsDir() && (visited[path] || path != root && strings.HasPrefix(entry.Name(), ".")):
				return fs.SkipDir
			case err == nil && !entry.IsDir():
				name := strings.ToLower(entry.Name())
				f.headers[name] = append(f.headers[name], filepath.ToSlash(path))
			}
			visited[path] = true
			return nil
		})
	}
	for _, source := range sources {
		f.follow(source, source)
	}
	return f.folders, f.doubts
}

// searchRoots lists the nearest first, in case the limit is met.
func searchRoots(sources []string, current string) []string {
	var below, beside, around []string
	for _, source := range sources {
		dir := filepath.Dir(source)
		parent := filepath.Dir(dir)
		below = append(below, dir)
		siblings, _ := os.ReadDir(parent)
		for _, sibling := range siblings {
			if sibling.IsDir() && (headerFolder.MatchString(sibling.Name()) || sourceFolder.MatchString(filepath.Base(dir))) {
				beside = append(beside, filepath.Join(parent, sibling.Name()))
			}
		}
		if rel, err := filepath.Rel(current, source); err == nil && filepath.IsLocal(rel) && filepath.Dir(current) != current {
			around = []string{current}
		}
	}
	return slices.Concat(below, beside, around)
}

func (f *finder) follow(file, source string) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || f.seen[file] {
		return
	}
	f.seen[file] = true
	text, _ := os.ReadFile(file) // the parser reports a failure
	for _, m := range directive.FindAllSubmatch(text, -1) {
		if name := strings.ReplaceAll(string(m[1]), `\`, "/"); !standardHeader.MatchString(name) {
			f.follow(f.locate(name, file, source), source)
		}
	}
}

// locate returns the path of a header or "", and adds its folder if need be.
func (f *finder) locate(name, includer, source string) string {
	var candidates []string
	for _, path := range f.headers[strings.ToLower(filepath.Base(name))] {
		if strings.HasSuffix(strings.ToLower(path), "/"+strings.ToLower(name)) {
			candidates = append(candidates, filepath.FromSlash(path))
		}
	}
	for _, dir := range append([]string{filepath.Dir(includer)}, f.folders...) {
		path := filepath.Join(dir, name)
		if _, err := os.Stat(path); err == nil {
			return path
		}
		if i := slices.IndexFunc(candidates, func(c string) bool { return strings.EqualFold(c, path) }); i >= 0 {
			return candidates[i]
		}
	}
	if len(candidates) == 0 {
		return ""
	}
	best := slices.MinFunc(candidates, func(a, b string) int { return cmp.Compare(distance(source, a), distance(source, b)) })
	dir := best
	for range strings.SplitSeq(name, "/") {
		dir = filepath.Dir(dir)
	}
	if f.folders = append(f.folders, dir); len(candidates) > 1 {
		f.doubts = append(f.doubts, ir.Errorf(ir.Span{}, "%d folders hold %s, and the nearest is taken", len(candidates), name).WithHint("correct `include` if the build takes another"))
	}
	return best
}

// distance puts a header far off if it is meant for tests, or lies outside the source's folder.
func distance(source, header string) int {
	const up, forTests = 100, 10_000
	rel, _ := filepath.Rel(filepath.Dir(source), filepath.Dir(header)) // both are absolute
	rel = filepath.ToSlash(rel)
	d := up*strings.Count(rel, "..") + strings.Count(rel, "/")
	if testFolder.MatchString(rel) {
		d += forTests
	}
	return d
}
