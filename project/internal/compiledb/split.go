package compiledb

import (
	"errors"
	"strings"
)

// split cuts a command line into arguments, and expands nothing. It follows the
// POSIX shell, or else the C run-time of Windows, where single quotes are plain
// and backslashes are special only before a double quote.
func split(line string, windows bool) (args []string, err error) {
	var word []byte
	var quote byte
	begun := false
	for i := 0; i < len(line); i++ {
		switch c, rest := line[i], line[i+1:]; {
		case quote == 0 && strings.IndexByte(" \t\r\n", c) >= 0:
			if begun {
				args = append(args, string(word))
			}
			word, begun = word[:0], false
			continue
		case c == '\\' && windows:
			after := strings.TrimLeft(rest, `\`)
			n := 1 + len(rest) - len(after)
			i += n - 1
			if !strings.HasPrefix(after, `"`) {
				word = append(word, strings.Repeat(`\`, n)...)
			} else if word = append(word, strings.Repeat(`\`, n/2)...); n%2 == 1 {
				word, i = append(word, '"'), i+1
			}
		case c == '\\' && quote != '\'' && strings.HasPrefix(rest, "\n"):
			i++
			continue
		case c == '\\' && rest != "" && (quote == 0 || quote == '"' && strings.IndexByte("\"\\$`", rest[0]) >= 0),
			c == '"' && quote == c && windows && strings.HasPrefix(rest, `"`):
			word, i = append(word, rest[0]), i+1
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\'' && !windows):
			quote = c
		default:
			word = append(word, c)
		}
		begun = true
	}
	if quote != 0 {
		return nil, errors.New("has a quote that is not closed")
	}
	if begun {
		args = append(args, string(word))
	}
	return args, nil
}
