package io

type Reader int

const EOF Reader = -1
