package byteorder

//gosharp:replace
//gosharp:bind ByteOrder.ReadLittle16
//go:noescape
func LEUint16(b []byte) uint16

//gosharp:replace
//gosharp:bind ByteOrder.WriteLittle
//go:noescape
func LEPutUint16(b []byte, v uint16)

//gosharp:replace
//gosharp:bind ByteOrder.ReadLittle32
//go:noescape
func LEUint32(b []byte) uint32

//gosharp:replace
//gosharp:bind ByteOrder.WriteLittle
//go:noescape
func LEPutUint32(b []byte, v uint32)

//gosharp:replace
//gosharp:bind ByteOrder.ReadLittle64
//go:noescape
func LEUint64(b []byte) uint64

//gosharp:replace
//gosharp:bind ByteOrder.WriteLittle
//go:noescape
func LEPutUint64(b []byte, v uint64)

//gosharp:replace
//gosharp:bind ByteOrder.ReadBig16
//go:noescape
func BEUint16(b []byte) uint16

//gosharp:replace
//gosharp:bind ByteOrder.WriteBig
//go:noescape
func BEPutUint16(b []byte, v uint16)

//gosharp:replace
//gosharp:bind ByteOrder.ReadBig32
//go:noescape
func BEUint32(b []byte) uint32

//gosharp:replace
//gosharp:bind ByteOrder.WriteBig
//go:noescape
func BEPutUint32(b []byte, v uint32)

//gosharp:replace
//gosharp:bind ByteOrder.ReadBig64
//go:noescape
func BEUint64(b []byte) uint64

//gosharp:replace
//gosharp:bind ByteOrder.WriteBig
//go:noescape
func BEPutUint64(b []byte, v uint64)
