package template

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/clusterloom/clusterloom/internal/read"
)

// The limits on templates. docs/limits.md states them.
const (
	// MaxValueBytes is the size of one template, and of any value that it computes.
	MaxValueBytes = 1 << 20
	// MaxArguments is the number of arguments in one call.
	MaxArguments = 128
	// MaxPatternBytes is the length of a regular expression.
	MaxPatternBytes = 1024
	// MaxSteps is the loop iterations and calls of one run. A call with a large argument or result counts as several.
	MaxSteps = 1_000_000
	// MaxValues is the keys and values that one run yields. A long string counts as several.
	MaxValues = 2_000_000

	bytesPerValue = 128
	// itemsPerStep makes passing a list through a function cheaper than looping over it.
	itemsPerStep = 16
	// sourcePerStep makes a long template, or a long loop body, cost more even if it calls nothing.
	sourcePerStep = 64
)

var (
	errValueTooLarge  = fmt.Errorf("a value is larger than the limit of %d MiB", MaxValueBytes>>20)
	errPatternTooLong = fmt.Errorf("the pattern is longer than the limit of %d bytes", MaxPatternBytes)
	errTooManySteps   = fmt.Errorf("the templates take more than the limit of %d loop iterations and calls", MaxSteps)
	errTooManyValues  = fmt.Errorf("the templates yield more than the limit of %d values", MaxValues)
)

type budget struct{ steps, yielded int }

// Exhausted reports whether a limit of the whole run has been passed, and reported.
func (b *budget) Exhausted() bool { return b.steps > MaxSteps || b.yielded > MaxValues }

// Spend charges loop iterations.
func (b *budget) Spend(steps int) error {
	if b.steps += steps; b.steps > MaxSteps {
		return errTooManySteps
	}
	return nil
}

func (b *budget) yield(values int) error {
	if b.yielded += values; b.yielded > MaxValues {
		return errTooManyValues
	}
	return nil
}

func (b *budget) tick(steps int) (string, error) { return "", b.Spend(steps) }

// charge passes on a function's result, if it is within the limits.
func (b *budget) charge(value any) (any, error) {
	b.steps++
	return b.weigh(narrow(value))
}

// weigh passes on a value that a function will read through, if it is within the limits.
func (b *budget) weigh(value any) (any, error) {
	size, err := measure(value)
	if spent := b.Spend(size.values/itemsPerStep + size.bytes/bytesPerValue); spent != nil {
		return nil, spent
	}
	return value, err
}

// weighPresent is weigh for a function that would print an absent value as "<nil>", or take it for zero.
func (b *budget) weighPresent(value any) (any, error) {
	if value == nil {
		return nil, errNoValue
	}
	return b.weigh(value)
}

// enter passes on what a loop is over. A map's keys are sorted first, however soon the loop ends.
func (b *budget) enter(value any) (any, error) {
	if v := reflect.ValueOf(value); v.Kind() == reflect.Map {
		return value, b.Spend(v.Len() / 2)
	}
	return value, nil
}

type size struct{ values, bytes int }

// measure stops at the limit, since a list that holds one list twice, and so on, is small in memory and vast as text.
func measure(value any) (size, error) {
	var s size
	err := s.add(reflect.ValueOf(value), 0)
	return s, err
}

func (s *size) add(value reflect.Value, depth int) error {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	s.values++
	// Written out, a deep value is mostly indentation.
	s.bytes += depth / 4
	var err error
	switch value.Kind() {
	case reflect.String:
		if s.bytes += value.Len(); !utf8.ValidString(value.String()) {
			return errors.New("a value is not valid UTF-8 text")
		}
	case reflect.Slice:
		for i := 0; i < value.Len() && err == nil; i++ {
			err = s.add(value.Index(i), depth+1)
		}
	case reflect.Map:
		for entries := value.MapRange(); err == nil && entries.Next(); {
			if err = s.add(entries.Key(), depth+1); err == nil {
				err = s.add(entries.Value(), depth+1)
			}
		}
	default:
	}
	if s.values+s.bytes > MaxValueBytes || depth > read.MaxDepth {
		return errValueTooLarge
	}
	return err
}

// limitedText is the output of one template.
type limitedText struct{ strings.Builder }

func (t *limitedText) Write(p []byte) (int, error) {
	if t.Len()+len(p) > MaxValueBytes {
		return 0, errValueTooLarge
	}
	return t.Builder.Write(p)
}
