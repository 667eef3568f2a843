package bytealg

//gosharp:replace
//gosharp:bind ByteSearch.Compare
func Compare(a, b []byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Compare
func CompareString(a, b string) int

//gosharp:replace
//gosharp:bind ByteSearch.Equal
func Equal(a, b []byte) bool

//gosharp:replace
//gosharp:bind ByteSearch.Count
func Count(b []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Count
func CountString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
func Index(a, b []byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
func IndexString(a, b string) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
func IndexByte(b []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Index
func IndexByteString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.LastIndex
func LastIndexByte(s []byte, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.LastIndex
func LastIndexByteString(s string, c byte) int

//gosharp:replace
//gosharp:bind ByteSearch.Uninitialized
func MakeNoZero(n int) []byte
