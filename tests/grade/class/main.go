// A student's tetris-optimizer. It fills the first empty cell, which is quick enough for the audit.
// It gives up after a number of steps, with the status of timeout(1).
package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

const STUBBORN = 0
const width = 32

var pieces [][]int // each cell as an offset from the piece's first
var placed [26]bool
var board [width * width]byte
var steps int

func readPiece(block string) bool {
	var cells []int
	touches := 0
	for k := range block {
		if block[k] == '#' {
			cells = append(cells, k/5*width+k%5)
			touches += strings.Count(block[k+1:k+2]+(block + "....")[k+5:k+6], "#")
		}
	}
	for k := len(cells) - 1; k >= 0; k-- {
		cells[k] -= cells[0]
	}
	pieces = append(pieces, cells)
	return len(cells) == 4 && touches >= 3
}

func paint(at int, piece []int, old, ink byte) bool {
	for _, cell := range piece {
		if board[at+cell] != old {
			return false
		}
	}
	for _, cell := range piece {
		board[at+cell] = ink
	}
	return true
}

func pack(at, left, spare int) bool {
	if left == 0 || spare < 0 {
		return left == 0
	}
	if steps++; steps > 2000000 {
		os.Exit(124)
	}
	for board[at] != '.' {
		at++
	}
	for k, piece := range pieces {
		if !placed[k] && paint(at, piece, '.', byte('A'+k)) {
			placed[k] = true
			if pack(at+1, left-1, spare) {
				return true
			}
			placed[k] = false
			paint(at, piece, byte('A'+k), '.')
			if STUBBORN == 1 && left == len(pieces) {
				return false
			}
		}
	}
	return pack(at+1, left, spare-1)
}

func main() {
	text, _ := os.ReadFile(os.Args[len(os.Args)-1])
	good := len(os.Args) == 2 && regexp.MustCompile(`^(([.#]{4}\n){4}\n)+$`).MatchString(string(text)+"\n")
	for at := 0; good && at < len(text); at += 21 {
		good = readPiece(string(text[at : at+20]))
	}
	if !good {
		fmt.Println("ERROR")
		return
	}
	side := 0
	for done := false; !done; done = pack(0, len(pieces), side*side-4*len(pieces)) {
		side++
		for k := 0; k < side*side; k++ {
			board[k/side*width+k%side] = '.'
		}
	}
	for row := 0; row < side; row++ {
		fmt.Println(string(board[row*width : row*width+side]))
	}
}
