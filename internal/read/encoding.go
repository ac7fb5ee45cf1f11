package read

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode"
	"unicode/utf16"
)

var errBrokenUTF16 = errors.New("the text starts as UTF-16 and does not go on so, as after joining files or cutting one short: save the file as UTF-8")

// asUTF8 converts UTF-16, which it tells as YAML does: by a byte order mark, or by a first character that is ASCII.
func asUTF8(text string) (string, error) {
	var order binary.ByteOrder
	switch {
	case len(text) < 2:
		return text, nil
	case text[:2] == "\xff\xfe", text[0] != 0 && text[1] == 0:
		order = binary.LittleEndian
	case text[:2] == "\xfe\xff", text[0] == 0 && len(text) > 2 && text[1] != 0 && text[2] == 0:
		order = binary.BigEndian
	default:
		return text, nil
	}
	if len(text)%2 != 0 {
		return "", errBrokenUTF16
	}
	unit := func(at int) rune { return rune(order.Uint16([]byte(text[at : at+2]))) }
	var converted strings.Builder
	converted.Grow(len(text) / 2)
	for at := 0; at < len(text); at += 2 {
		r := unit(at)
		if utf16.IsSurrogate(r) {
			if at += 2; at == len(text) {
				return "", errBrokenUTF16
			}
			if r = utf16.DecodeRune(r, unit(at)); r == unicode.ReplacementChar {
				return "", errBrokenUTF16
			}
		}
		converted.WriteRune(r)
	}
	return converted.String(), nil
}
