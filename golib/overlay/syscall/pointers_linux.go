package syscall

import "unsafe"

// A pointer is two words here, so the kernel cannot read a struct that holds one. It gets a copy with addresses.

// hold keeps what ptr points into from moving until release, and gives its address.
//
//gosharp:bind Pins.Hold
func hold(pins *unsafe.Pointer, ptr unsafe.Pointer) uintptr

//gosharp:bind Pins.Release
func release(pins *unsafe.Pointer)

// holdAll gives the address of an array with the addresses of the strings.
func holdAll(pins *unsafe.Pointer, texts []*byte) uintptr {
	addresses := make([]uintptr, len(texts))
	for i, text := range texts {
		addresses[i] = hold(pins, unsafe.Pointer(text))
	}
	return hold(pins, unsafe.Pointer(&addresses[0]))
}

type kernelMsghdr struct {
	name       uintptr
	namelen    uint32
	iov        uintptr
	iovlen     uint64
	control    uintptr
	controllen uint64
	flags      int32
}

func passMessage(trap uintptr, s int, msg *Msghdr, flags int) (int, error) {
	var pins unsafe.Pointer
	defer release(&pins)
	vectors := make([][2]uintptr, msg.Iovlen)
	for i, iovec := range unsafe.Slice(msg.Iov, msg.Iovlen) {
		vectors[i] = [2]uintptr{hold(&pins, unsafe.Pointer(iovec.Base)), uintptr(iovec.Len)}
	}
	header := kernelMsghdr{
		hold(&pins, unsafe.Pointer(msg.Name)), msg.Namelen,
		hold(&pins, unsafe.Pointer(unsafe.SliceData(vectors))), msg.Iovlen,
		hold(&pins, unsafe.Pointer(msg.Control)), msg.Controllen,
		msg.Flags,
	}
	n, _, errno := Syscall(trap, uintptr(s), uintptr(unsafe.Pointer(&header)), uintptr(flags))
	msg.Namelen, msg.Controllen, msg.Flags = header.namelen, header.controllen, header.flags
	return int(n), errnoErr(errno)
}

//gosharp:replace
func recvmsg(s int, msg *Msghdr, flags int) (n int, err error) {
	return passMessage(SYS_RECVMSG, s, msg, flags)
}

//gosharp:replace
func sendmsg(s int, msg *Msghdr, flags int) (n int, err error) {
	return passMessage(SYS_SENDMSG, s, msg, flags)
}

//gosharp:replace
func AttachLsf(fd int, i []SockFilter) error {
	var pins unsafe.Pointer
	defer release(&pins)
	program := [2]uintptr{uintptr(len(i)), hold(&pins, unsafe.Pointer(&i[0]))}
	return setsockopt(fd, SOL_SOCKET, SO_ATTACH_FILTER, unsafe.Pointer(&program), unsafe.Sizeof(program))
}
