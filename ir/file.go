package ir

// File is a text that Vigil generates, such as a C source.
type File struct {
	Name string // relative, with forward slashes
	Text []byte
}
