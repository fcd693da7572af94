package parse

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const endOfText = "\x1a" // Ctrl-Z, with which DOS editors end a file

var looseSplice = regexp.MustCompile(`\\[ \t]+\n`) // GCC and Clang join these lines too

// decode returns a file's text with plain line ends, and whether GCC would read
// the original otherwise. Bytes above ASCII stay as they are, since a compiler
// copies them into strings.
func decode(original []byte) (text []byte, recoded bool, err error) {
	text = bytes.TrimPrefix(original, []byte("\uFEFF"))
	if recoded = bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")); recoded {
		if text, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), text); err != nil {
			return nil, false, err
		}
	}
	if i := bytes.Index(text, []byte(endOfText)); i >= 0 && len(bytes.Trim(text[i:], endOfText+"\x00 \r\n")) == 0 {
		text, recoded = text[:i], true
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	return text, recoded, nil
}

// falseBackslashes finds the Shift-JIS characters whose second byte is that of
// a backslash. Only text with kana in it is taken to be Shift-JIS: their first
// bytes are control codes in Latin-1.
func falseBackslashes(text []byte) (offsets []int) {
	if utf8.Valid(text) {
		return nil
	}
	kana := false
	for i := 0; i+1 < len(text); i++ {
		if lead := text[i]; 0x81 <= lead && lead <= 0x9f || 0xe0 <= lead && lead <= 0xfc {
			if i++; text[i] < 0x40 {
				return nil
			} else if text[i] == '\\' {
				offsets = append(offsets, i)
			}
			kana = kana || lead == 0x82 || lead == 0x83
		}
	}
	if !kana {
		return nil
	}
	return offsets
}
