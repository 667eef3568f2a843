package binary

import "internal/byteorder"

//gosharp:replace
func (littleEndian) Uint16(b []byte) uint16 { return byteorder.LEUint16(b) }

//gosharp:replace
func (littleEndian) PutUint16(b []byte, v uint16) { byteorder.LEPutUint16(b, v) }

//gosharp:replace
func (littleEndian) Uint32(b []byte) uint32 { return byteorder.LEUint32(b) }

//gosharp:replace
func (littleEndian) PutUint32(b []byte, v uint32) { byteorder.LEPutUint32(b, v) }

//gosharp:replace
func (littleEndian) Uint64(b []byte) uint64 { return byteorder.LEUint64(b) }

//gosharp:replace
func (littleEndian) PutUint64(b []byte, v uint64) { byteorder.LEPutUint64(b, v) }

//gosharp:replace
func (bigEndian) Uint16(b []byte) uint16 { return byteorder.BEUint16(b) }

//gosharp:replace
func (bigEndian) PutUint16(b []byte, v uint16) { byteorder.BEPutUint16(b, v) }

//gosharp:replace
func (bigEndian) Uint32(b []byte) uint32 { return byteorder.BEUint32(b) }

//gosharp:replace
func (bigEndian) PutUint32(b []byte, v uint32) { byteorder.BEPutUint32(b, v) }

//gosharp:replace
func (bigEndian) Uint64(b []byte) uint64 { return byteorder.BEUint64(b) }

//gosharp:replace
func (bigEndian) PutUint64(b []byte, v uint64) { byteorder.BEPutUint64(b, v) }
