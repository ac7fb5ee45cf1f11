//go:build !linux

package harness

import "syscall"

// endWithParent has no equivalent outside Linux.
func endWithParent() *syscall.SysProcAttr { return nil }
