package syscall

import (
	errorspkg "errors"
	"unsafe"
)

// No managed code can run between fork and exec, so a process starts by posix_spawn, which does a fixed set of things there.

const (
	spawnSetGroup   = 0x02
	spawnSetSession = 0x80
	sysPidfdOpen    = 434
)

// A command is the arguments of execve, held in place.
type command struct {
	pins            unsafe.Pointer
	path, argv, env uintptr
}

func newCommand(path string, argv, env []string) (*command, error) {
	var lists [3][]*byte
	for i, texts := range [][]string{{path}, argv, env} {
		var err error
		if lists[i], err = SlicePtrFromStrings(texts); err != nil {
			return nil, err
		}
	}
	c := new(command)
	c.path, c.argv, c.env = hold(&c.pins, unsafe.Pointer(lists[0][0])), holdAll(&c.pins, lists[1]), holdAll(&c.pins, lists[2])
	return c, nil
}

//gosharp:replace
func Exec(argv0 string, argv []string, envv []string) (err error) {
	c, err := newCommand(argv0, argv, envv)
	if err != nil {
		return err
	}
	defer release(&c.pins)
	_, _, errno := RawSyscall(SYS_EXECVE, c.path, c.argv, c.env)
	return errno
}

//gosharp:replace
func forkExec(argv0 string, argv []string, attr *ProcAttr) (pid int, err error) {
	if attr == nil {
		attr = &zeroProcAttr
	}
	sys := attr.Sys
	if sys == nil {
		sys = &zeroSysProcAttr
	}
	if field := unsupportedField(sys); field != "" {
		return 0, errorspkg.New("gosharp: SysProcAttr." + field + " is not supported")
	}
	dir, err := BytePtrFromString(attr.Dir)
	if err != nil {
		return 0, err
	}
	c, err := newCommand(argv0, argv, attr.Env)
	if err != nil {
		return 0, err
	}
	defer release(&c.pins)

	// The C library's two structs are opaque, and smaller than this.
	s := spawner{actions: hold(&c.pins, unsafe.Pointer(new([64]uint64))), attributes: hold(&c.pins, unsafe.Pointer(new([64]uint64)))}
	s.call("posix_spawn_file_actions_init", s.actions, 0, 0)
	defer libc("posix_spawn_file_actions_destroy", s.actions, 0, 0, 0, 0, 0)
	s.call("posix_spawnattr_init", s.attributes, 0, 0)
	s.setGroup(sys)
	if attr.Dir != "" {
		s.call("posix_spawn_file_actions_addchdir_np", s.actions, hold(&c.pins, unsafe.Pointer(dir)), 0)
	}
	s.setFiles(attr.Files)
	if s.err != 0 {
		return 0, s.err
	}

	child := new(int32)
	acquireForkLock()
	result, _ := libc("posix_spawn", hold(&c.pins, unsafe.Pointer(child)), c.path, s.actions, s.attributes, c.argv, c.env)
	releaseForkLock()
	if sys.PidFD != nil {
		*sys.PidFD = -1
	}
	if result != 0 {
		return 0, Errno(result)
	}
	if sys.PidFD != nil {
		// Nobody has waited for the child, so its number still means it.
		fd, _, _ := RawSyscall(sysPidfdOpen, uintptr(*child), 0, 0)
		*sys.PidFD = int(fd)
	}
	return int(*child), nil
}

// forkExec needs only pidfd_open, which package os has tried by the time that it asks.
//
//go:linkname os_checkClonePidfd os.checkClonePidfd
//gosharp:replace
func os_checkClonePidfd() error { return nil }

func unsupportedField(sys *SysProcAttr) string {
	switch {
	case sys.Chroot != "":
		return "Chroot"
	case sys.Credential != nil && !changesNothing(sys.Credential):
		return "Credential"
	case sys.Ptrace:
		return "Ptrace"
	case sys.Setctty:
		return "Setctty"
	case sys.Noctty:
		return "Noctty"
	case sys.Pdeathsig != 0:
		return "Pdeathsig"
	case sys.Cloneflags != 0:
		return "Cloneflags"
	case sys.Unshareflags != 0:
		return "Unshareflags"
	case sys.UidMappings != nil:
		return "UidMappings"
	case sys.GidMappings != nil:
		return "GidMappings"
	case len(sys.AmbientCaps) > 0:
		return "AmbientCaps"
	case sys.UseCgroupFD:
		return "UseCgroupFD"
	}
	return ""
}

// changesNothing reports whether a child has the credential anyway.
func changesNothing(c *Credential) bool {
	uid, gid := int(c.Uid), int(c.Gid)
	return c.NoSetGroups && uid == Getuid() && uid == Geteuid() && gid == Getgid() && gid == Getegid()
}

// A spawner fills in what posix_spawn is to do in the child, and keeps the first error.
type spawner struct {
	actions, attributes uintptr
	err                 Errno
}

func (s *spawner) call(function string, a, b, c uintptr) {
	if s.err == 0 {
		result, _ := libc(function, a, b, c, 0, 0, 0)
		s.err = Errno(result)
	}
}

func (s *spawner) setGroup(sys *SysProcAttr) {
	var flags uintptr
	if sys.Setsid {
		flags |= spawnSetSession
	}
	if sys.Setpgid || sys.Foreground {
		flags |= spawnSetGroup
		s.call("posix_spawnattr_setpgroup", s.attributes, uintptr(sys.Pgid), 0)
	}
	if sys.Foreground {
		s.call("posix_spawn_file_actions_addtcsetpgrp_np", s.actions, uintptr(sys.Ctty), 0)
	}
	s.call("posix_spawnattr_setflags", s.attributes, flags, 0)
}

// setFiles gives files[i] the number i in the child. One that an earlier move would overwrite goes by way of a spare number.
func (s *spawner) setFiles(files []uintptr) {
	const none = ^uintptr(0)
	move := func(from, to uintptr) { s.call("posix_spawn_file_actions_adddup2", s.actions, from, to) }
	drop := func(fd uintptr) { s.call("posix_spawn_file_actions_addclose", s.actions, fd, 0) }

	firstSpare := uintptr(max(len(files), 3))
	for _, fd := range files {
		if fd != none {
			firstSpare = max(firstSpare, fd+1)
		}
	}
	sources, spare := append([]uintptr(nil), files...), firstSpare
	for i, fd := range files {
		if fd < uintptr(i) {
			move(fd, spare)
			sources[i] = spare
			spare++
		}
	}
	for len(sources) < 3 {
		sources = append(sources, none)
	}
	for i, fd := range sources {
		if fd == none {
			drop(uintptr(i))
		} else {
			move(fd, uintptr(i))
		}
	}
	for fd := firstSpare; fd < spare; fd++ {
		drop(fd)
	}
}
