package files

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
)

var errBinary = errors.New("not text, gzip, tar or zip; expected " + Expected)

// decodeText converts UTF-16, which PowerShell writes, and refuses binary files.
func decodeText(content io.Reader, head []byte) (io.Reader, error) {
	var evenNULs, oddNULs int
	for i, b := range head {
		if b == 0 && i%2 == 0 {
			evenNULs++
		} else if b == 0 {
			oddNULs++
		}
	}
	mostly := len(head) / 4
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), oddNULs > mostly && evenNULs < oddNULs/8+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(content), nil
	case bytes.HasPrefix(head, []byte("\xfe\xff")), evenNULs > mostly && oddNULs < evenNULs/8+1:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(content), nil
	case evenNULs+oddNULs > 8:
		return nil, errBinary
	}
	return content, nil
}

// splitLines is a bufio.SplitFunc for LF and CRLF, and for a lone CR: old editors end lines with
// it, and curl's progress meter leaves it in front of a script's next line.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 && len(bytes.Trim(data[cr:min(end, cr+4)], "\r")) > 0 {
		return cr + 1, data[:cr], nil
	}
	switch {
	case end < len(data):
		return end + 1, bytes.TrimRight(data[:end], "\r"), nil
	case atEOF && len(data) > 0:
		return end, bytes.TrimRight(data, "\r"), nil
	}
	return 0, nil, nil
}
