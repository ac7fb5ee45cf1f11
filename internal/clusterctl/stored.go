package clusterctl

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/clusterloom/clusterloom/api/v1alpha1"
)

// Store returns a file, which must be UTF-8, as a ProviderSource holds it.
//
// Every tool keeps a YAML literal block as it is, and a diff shows it line by
// line, but only for tidy text. Anything else is made tidy by percent-encoding.
func Store(content string) v1alpha1.ProviderFile {
	file := v1alpha1.ProviderFile{SHA256: digest(content), Text: content}
	var escaped strings.Builder
	for i, r := range content {
		untidy := isUntidy(content, i, r)
		if untidy {
			file.Encoding = "percent"
		}
		if !untidy && r != '%' {
			escaped.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&escaped, "%%%02X", b)
		}
	}
	if file.Encoding != "" {
		file.Text = escaped.String()
	}
	return file
}

// isUntidy reports whether r, at offset i of text, would keep text out of a literal block or be lost from one.
func isUntidy(text string, i int, r rune) bool {
	switch {
	case i == 0 && (r <= ' ' || r > '~'):
		return true
	case r == ' ':
		return i+1 == len(text) || text[i+1] == '\n'
	case r == '\n':
		return i+2 == len(text) && text[i+1] == '\n'
	}
	return r > 0xFFFF || !unicode.IsPrint(r)
}

// Load returns the content of a stored file, once it has verified it.
func Load(file v1alpha1.ProviderFile) (string, error) {
	content := file.Text
	if file.Encoding != "" {
		var err error
		if content, err = url.PathUnescape(content); err != nil {
			return "", err
		}
	}
	switch file.SHA256 {
	case digest(content):
		return content, nil
	case digest(content + "\n"):
		// The text ends its file, whose last line break an editor or a shell may drop.
		return content + "\n", nil
	}
	return "", errors.New("the text does not match its SHA-256")
}

func digest(content string) string {
	sum := sha256.Sum256([]byte(content))
	return hex.EncodeToString(sum[:])
}
