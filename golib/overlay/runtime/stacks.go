package runtime

//gosharp:bind CallStack.Callers
func callers() []uintptr

//gosharp:bind CallStack.Text
func stackText(all bool) string

//gosharp:bind Symbols.Lookup
func lookup(pc uintptr) (function, file string, line int, entry uintptr)

//gosharp:bind Symbols.RuntimeCounter
func runtimePC(function string) uintptr

// Caller describes a frame of the calling goroutine. Zero is the caller of Caller.
func Caller(skip int) (pc uintptr, file string, line int, ok bool) {
	stack := callers()
	if skip < 0 || skip >= len(stack) {
		return 0, "", 0, false
	}
	_, file, line, _ = lookup(stack[skip])
	return stack[skip] - 1, file, line, true
}

// Callers fills pc with the program counters of the calling goroutine. Zero is Callers itself.
func Callers(skip int, pc []uintptr) int {
	if len(pc) == 0 {
		return 0
	}
	stack := callers()
	if skip <= 0 {
		pc[0] = runtimePC("runtime.Callers")
		return 1 + copy(pc[1:], stack)
	}
	return copy(pc, stack[min(skip-1, len(stack)):])
}

// Stack writes the traceback of the calling goroutine, and if asked of all others, to buf.
func Stack(buf []byte, all bool) int { return copy(buf, stackText(all)) }

// A Frame is a line of a function on a stack.
type Frame struct {
	PC       uintptr
	Func     *Func
	Function string
	File     string
	Line     int
	Entry    uintptr
}

// Frames decodes program counters.
type Frames struct{ rest []uintptr }

// CallersFrames prepares to decode what Callers gave.
func CallersFrames(callers []uintptr) *Frames { return &Frames{callers} }

// Next returns the next frame, and whether another follows. It skips numbers that are not program counters.
func (f *Frames) Next() (frame Frame, more bool) {
	for len(f.rest) > 0 {
		pc := f.rest[0]
		f.rest = f.rest[1:]
		if function, file, line, entry := lookup(pc); entry != 0 {
			return Frame{max(pc-1, entry), &Func{function, entry}, function, file, line, entry}, len(f.rest) > 0
		}
	}
	return Frame{}, false
}

// A Func is a function of the running program.
type Func struct {
	name  string
	entry uintptr
}

// FuncForPC returns the function that a program counter is in, or nil.
func FuncForPC(pc uintptr) *Func {
	if function, _, _, entry := lookup(pc); entry != 0 {
		return &Func{function, entry}
	}
	return nil
}

func (f *Func) Name() string {
	if f == nil {
		return ""
	}
	return f.name
}

func (f *Func) Entry() uintptr { return f.entry }

func (f *Func) FileLine(pc uintptr) (file string, line int) {
	_, file, line, _ = lookup(pc)
	return file, line
}
