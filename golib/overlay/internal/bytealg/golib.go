package bytealg

//gosharp:replace
//gosharp:bind ByteSearch.Compare
//go:noescape
func Compare(a, b []byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Compare
//go:noescape
func CompareString(a, b string) int

//gosharp:replace
//gosharp:bind ByteSearch.Equal
//go:noescape
func Equal(a, b []byte) bool

//gosharp:replace
//gosharp:bind ByteSearch.Count
//go:noescape
func Count(b []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Count
//go:noescape
func CountString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
//go:noescape
func Index(a, b []byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
//go:noescape
func IndexString(a, b string) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
//go:noescape
func IndexByte(b []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
//go:noescape
func IndexByteString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.LastIndex
//go:noescape
func LastIndexByte(s []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.LastIndex
//go:noescape
func LastIndexByteString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Uninitialized
func MakeNoZero(n int) []byte
