// Fair: the library's shuffle, with a seed from the system.
package main

import (
	system "crypto/rand"
	"encoding/binary"
	"fmt"
	"math/rand"
)

func main() {
	var seed int64
	binary.Read(system.Reader, binary.BigEndian, &seed)
	fmt.Println(rand.New(rand.NewSource(seed)).Perm(52))
}
