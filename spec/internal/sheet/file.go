package sheet

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vigil-c/vigil/ir"
)

// The limits of one file.
const (
	maxRows   = 100_000 // below the header, and not empty
	maxCells  = 10_000_000
	maxBytes  = 256 << 20 // packed or unpacked
	maxMerges = 20_000    // excelize compares each pair
	maxTitle  = 100       // rows down to the header, and not empty
)

const (
	zipMagic = "PK\x03\x04"
	oleMagic = "\xd0\xcf\x11\xe0"

	saveAsXLSX = "save it as .xlsx or CSV"
	splitIt    = "split the file, or remove what is no requirement"
)

func readTables(file File, options Options) ([]*table, error) {
	at := ir.Span{File: file.Name}
	data, err := readBytes(file)
	if err != nil {
		return nil, err
	}
	switch extension := strings.ToLower(filepath.Ext(file.Path)); extension {
	case ".ods", ".fods", ".xlsb", ".numbers", ".docx", ".doc", ".pdf", ".reqif", ".reqifz", ".xml", ".json":
		return nil, ir.Errorf(at, "%s files are not supported", extension).WithHint(saveAsXLSX)
	case ".xls":
		if !bytes.HasPrefix(data, []byte(zipMagic)) {
			return nil, ir.Errorf(at, "the old .xls format is not supported").WithHint(saveAsXLSX)
		}
	case ".xlsx", ".xlsm":
		if !bytes.HasPrefix(data, []byte(zipMagic)) && !bytes.HasPrefix(data, []byte(oleMagic)) {
			return nil, ir.Errorf(at, "this is not an %s workbook", extension).WithHint("if it is CSV, give it the extension .csv")
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte(oleMagic)):
		return nil, ir.Errorf(at, "the workbook is protected by a password, or in the old .xls format").
			WithHint("save it as .xlsx, with no password")
	case bytes.HasPrefix(data, []byte(zipMagic)):
		return readWorkbook(file.Name, data, options.Sheet)
	}
	text, err := decode(file.Name, data, options.Encoding)
	if err != nil {
		return nil, err
	}
	t, err := readCSV(file.Name, text, newVocabulary(options.Columns))
	return []*table{t}, err
}

func readBytes(file File) ([]byte, error) {
	at := ir.Span{File: file.Name}
	var data []byte
	f, err := os.Open(file.Path)
	if err == nil {
		defer f.Close() //nolint:errcheck // only read
		data, err = io.ReadAll(io.LimitReader(f, maxBytes+1))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ir.Errorf(at, "there is no such requirement sheet").WithHint("check its name and folder")
	case err != nil:
		return nil, ir.Errorf(at, "cannot read the requirement sheet: %v", errors.Unwrap(err))
	case len(data) == 0:
		return nil, ir.Errorf(at, "the file is empty").WithHint("save or export it again")
	case len(data) > maxBytes:
		return nil, ir.Errorf(at, "the file is larger than the limit of %d MB", maxBytes>>20).WithHint(splitIt)
	}
	return data, nil
}

// checkSize refuses a file once it is beyond the limits, wherever its header is.
func checkSize(at ir.Span, rows, cells int) error {
	switch {
	case rows > maxRows+maxTitle:
		return tooManyRows(at)
	case cells > maxCells:
		return ir.Errorf(at, "the file has more than the limit of %d cells", maxCells).WithHint(splitIt)
	}
	return nil
}

func tooManyRows(at ir.Span) error {
	return ir.Errorf(at, "the file has more than the limit of %d rows", maxRows).WithHint(splitIt)
}
