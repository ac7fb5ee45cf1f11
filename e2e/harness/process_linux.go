package harness

import "syscall"

// endWithParent keeps a server from outliving tests that panic or time out.
func endWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
