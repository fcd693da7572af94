// Code generated from Requirement.g4 by ANTLR 4.13.2. DO NOT EDIT.

package parser // Requirement
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type RequirementParser struct {
	*antlr.BaseParser
}

var RequirementParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func requirementParserInit() {
	staticData := &RequirementParserStaticData
	staticData.LiteralNames = []string{
		"", "','", "'['", "']'", "'('", "')'", "'~'", "'+'", "'*'", "'/'", "'%'",
		"'<<'", "'>>'", "'<'", "'>'", "'&'", "'^'", "'|'", "'&&'", "'||'", "'?'",
		"':'", "'::'", "'.'", "'->'", "'after'", "'always'", "'and'", "'at'",
		"'before'", "'during'", "'else'", "'eventually'", "'except'", "'finally'",
		"'for'", "'if'", "'immediately'", "'in'", "'mode'", "'never'", "'next'",
		"'not'", "'only'", "'or'", "'satisfy'", "'shall'", "'the'", "'then'",
		"'timepoint'", "'unless'", "'until'", "'upon'", "'when'", "'whenever'",
		"'while'", "'within'", "'xor'", "'!'", "'-'", "", "", "", "", "", "",
		"'**'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "AFTER", "ALWAYS", "AND", "AT", "BEFORE",
		"DURING", "ELSE", "EVENTUALLY", "EXCEPT", "FINALLY", "FOR", "IF", "IMMEDIATELY",
		"IN", "MODE", "NEVER", "NEXT", "NOT", "ONLY", "OR", "SATISFY", "SHALL",
		"THE", "THEN", "TIMEPOINT", "UNLESS", "UNTIL", "UPON", "WHEN", "WHENEVER",
		"WHILE", "WITHIN", "XOR", "BANG", "MINUS", "EQ", "NE", "LE", "GE", "IMPLIES",
		"IFF", "POWER", "EFFECT", "TYPE", "FILE", "NUMBER", "ID", "CHARACTER",
		"STRING", "SPACE", "STRAY",
	}
	staticData.RuleNames = []string{
		"sentence", "condition", "scope", "region", "trigger", "component",
		"timing", "duration", "unit", "expr", "argument", "atom", "path", "selector",
		"name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 75, 282, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 1, 0, 1, 0,
		3, 0, 33, 8, 0, 3, 0, 35, 8, 0, 1, 0, 1, 0, 3, 0, 39, 8, 0, 3, 0, 41, 8,
		0, 1, 0, 1, 0, 1, 0, 3, 0, 46, 8, 0, 1, 0, 1, 0, 3, 0, 50, 8, 0, 3, 0,
		52, 8, 0, 1, 0, 1, 0, 1, 0, 3, 0, 57, 8, 0, 1, 0, 3, 0, 60, 8, 0, 1, 0,
		1, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3, 2, 68, 8, 2, 1, 2, 1, 2, 1, 2, 3, 2, 73,
		8, 2, 1, 2, 3, 2, 76, 8, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 2, 3, 2, 88, 8, 2, 1, 2, 3, 2, 91, 8, 2, 3, 2, 93, 8, 2, 1,
		2, 1, 2, 3, 2, 97, 8, 2, 1, 2, 1, 2, 3, 2, 101, 8, 2, 1, 3, 1, 3, 3, 3,
		105, 8, 3, 1, 3, 1, 3, 3, 3, 109, 8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 3, 4, 115,
		8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 122, 8, 5, 5, 5, 124, 8, 5, 10,
		5, 12, 5, 127, 9, 5, 1, 5, 3, 5, 130, 8, 5, 1, 5, 1, 5, 3, 5, 134, 8, 5,
		1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 146,
		8, 6, 1, 7, 1, 7, 3, 7, 150, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 156, 8,
		8, 1, 9, 1, 9, 1, 9, 4, 9, 161, 8, 9, 11, 9, 12, 9, 162, 1, 9, 1, 9, 1,
		9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 177, 8,
		9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 5, 9, 184, 8, 9, 10, 9, 12, 9, 187, 9,
		9, 3, 9, 189, 8, 9, 1, 9, 1, 9, 3, 9, 193, 8, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9,
		1, 9, 1, 9, 5, 9, 237, 8, 9, 10, 9, 12, 9, 240, 9, 9, 1, 10, 1, 10, 3,
		10, 244, 8, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11,
		253, 8, 11, 1, 12, 3, 12, 256, 8, 12, 1, 12, 1, 12, 1, 12, 5, 12, 261,
		8, 12, 10, 12, 12, 12, 264, 9, 12, 1, 12, 5, 12, 267, 8, 12, 10, 12, 12,
		12, 270, 9, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 278, 8,
		13, 1, 14, 1, 14, 1, 14, 1, 34, 1, 18, 15, 0, 2, 4, 6, 8, 10, 12, 14, 16,
		18, 20, 22, 24, 26, 28, 0, 16, 2, 0, 36, 36, 53, 53, 2, 0, 25, 25, 29,
		29, 2, 0, 36, 36, 52, 54, 4, 0, 26, 26, 32, 32, 34, 34, 40, 40, 3, 0, 25,
		25, 35, 35, 56, 56, 2, 0, 29, 29, 51, 51, 2, 0, 6, 8, 58, 59, 1, 0, 8,
		10, 2, 0, 7, 7, 59, 59, 1, 0, 11, 12, 2, 0, 13, 14, 62, 63, 1, 0, 60, 61,
		2, 0, 18, 18, 27, 27, 3, 0, 19, 19, 44, 44, 57, 57, 1, 0, 23, 24, 3, 0,
		25, 57, 68, 68, 71, 71, 331, 0, 34, 1, 0, 0, 0, 2, 63, 1, 0, 0, 0, 4, 100,
		1, 0, 0, 0, 6, 108, 1, 0, 0, 0, 8, 110, 1, 0, 0, 0, 10, 133, 1, 0, 0, 0,
		12, 145, 1, 0, 0, 0, 14, 147, 1, 0, 0, 0, 16, 155, 1, 0, 0, 0, 18, 192,
		1, 0, 0, 0, 20, 241, 1, 0, 0, 0, 22, 252, 1, 0, 0, 0, 24, 255, 1, 0, 0,
		0, 26, 277, 1, 0, 0, 0, 28, 279, 1, 0, 0, 0, 30, 32, 3, 4, 2, 0, 31, 33,
		5, 1, 0, 0, 32, 31, 1, 0, 0, 0, 32, 33, 1, 0, 0, 0, 33, 35, 1, 0, 0, 0,
		34, 35, 1, 0, 0, 0, 34, 30, 1, 0, 0, 0, 35, 40, 1, 0, 0, 0, 36, 38, 3,
		8, 4, 0, 37, 39, 5, 1, 0, 0, 38, 37, 1, 0, 0, 0, 38, 39, 1, 0, 0, 0, 39,
		41, 1, 0, 0, 0, 40, 36, 1, 0, 0, 0, 40, 41, 1, 0, 0, 0, 41, 42, 1, 0, 0,
		0, 42, 43, 3, 10, 5, 0, 43, 51, 5, 46, 0, 0, 44, 46, 5, 1, 0, 0, 45, 44,
		1, 0, 0, 0, 45, 46, 1, 0, 0, 0, 46, 47, 1, 0, 0, 0, 47, 49, 3, 12, 6, 0,
		48, 50, 5, 1, 0, 0, 49, 48, 1, 0, 0, 0, 49, 50, 1, 0, 0, 0, 50, 52, 1,
		0, 0, 0, 51, 45, 1, 0, 0, 0, 51, 52, 1, 0, 0, 0, 52, 53, 1, 0, 0, 0, 53,
		54, 5, 45, 0, 0, 54, 59, 3, 18, 9, 0, 55, 57, 5, 1, 0, 0, 56, 55, 1, 0,
		0, 0, 56, 57, 1, 0, 0, 0, 57, 58, 1, 0, 0, 0, 58, 60, 3, 12, 6, 0, 59,
		56, 1, 0, 0, 0, 59, 60, 1, 0, 0, 0, 60, 61, 1, 0, 0, 0, 61, 62, 5, 0, 0,
		1, 62, 1, 1, 0, 0, 0, 63, 64, 3, 18, 9, 0, 64, 65, 5, 0, 0, 1, 65, 3, 1,
		0, 0, 0, 66, 68, 5, 43, 0, 0, 67, 66, 1, 0, 0, 0, 67, 68, 1, 0, 0, 0, 68,
		75, 1, 0, 0, 0, 69, 76, 5, 55, 0, 0, 70, 76, 5, 30, 0, 0, 71, 73, 7, 0,
		0, 0, 72, 71, 1, 0, 0, 0, 72, 73, 1, 0, 0, 0, 73, 74, 1, 0, 0, 0, 74, 76,
		5, 38, 0, 0, 75, 69, 1, 0, 0, 0, 75, 70, 1, 0, 0, 0, 75, 72, 1, 0, 0, 0,
		76, 77, 1, 0, 0, 0, 77, 101, 3, 6, 3, 0, 78, 79, 7, 0, 0, 0, 79, 80, 5,
		42, 0, 0, 80, 93, 5, 38, 0, 0, 81, 82, 5, 50, 0, 0, 82, 93, 5, 38, 0, 0,
		83, 90, 5, 33, 0, 0, 84, 91, 5, 55, 0, 0, 85, 91, 5, 30, 0, 0, 86, 88,
		7, 0, 0, 0, 87, 86, 1, 0, 0, 0, 87, 88, 1, 0, 0, 0, 88, 89, 1, 0, 0, 0,
		89, 91, 5, 38, 0, 0, 90, 84, 1, 0, 0, 0, 90, 85, 1, 0, 0, 0, 90, 87, 1,
		0, 0, 0, 91, 93, 1, 0, 0, 0, 92, 78, 1, 0, 0, 0, 92, 81, 1, 0, 0, 0, 92,
		83, 1, 0, 0, 0, 93, 94, 1, 0, 0, 0, 94, 101, 3, 6, 3, 0, 95, 97, 5, 43,
		0, 0, 96, 95, 1, 0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 98, 1, 0, 0, 0, 98, 99,
		7, 1, 0, 0, 99, 101, 3, 6, 3, 0, 100, 67, 1, 0, 0, 0, 100, 92, 1, 0, 0,
		0, 100, 96, 1, 0, 0, 0, 101, 5, 1, 0, 0, 0, 102, 104, 3, 18, 9, 0, 103,
		105, 5, 39, 0, 0, 104, 103, 1, 0, 0, 0, 104, 105, 1, 0, 0, 0, 105, 109,
		1, 0, 0, 0, 106, 107, 5, 39, 0, 0, 107, 109, 3, 24, 12, 0, 108, 102, 1,
		0, 0, 0, 108, 106, 1, 0, 0, 0, 109, 7, 1, 0, 0, 0, 110, 111, 7, 2, 0, 0,
		111, 114, 3, 18, 9, 0, 112, 113, 5, 35, 0, 0, 113, 115, 3, 14, 7, 0, 114,
		112, 1, 0, 0, 0, 114, 115, 1, 0, 0, 0, 115, 9, 1, 0, 0, 0, 116, 117, 5,
		47, 0, 0, 117, 125, 3, 28, 14, 0, 118, 121, 5, 59, 0, 0, 119, 122, 3, 28,
		14, 0, 120, 122, 5, 70, 0, 0, 121, 119, 1, 0, 0, 0, 121, 120, 1, 0, 0,
		0, 122, 124, 1, 0, 0, 0, 123, 118, 1, 0, 0, 0, 124, 127, 1, 0, 0, 0, 125,
		123, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 134, 1, 0, 0, 0, 127, 125,
		1, 0, 0, 0, 128, 130, 5, 47, 0, 0, 129, 128, 1, 0, 0, 0, 129, 130, 1, 0,
		0, 0, 130, 131, 1, 0, 0, 0, 131, 134, 5, 73, 0, 0, 132, 134, 3, 28, 14,
		0, 133, 116, 1, 0, 0, 0, 133, 129, 1, 0, 0, 0, 133, 132, 1, 0, 0, 0, 134,
		11, 1, 0, 0, 0, 135, 146, 5, 37, 0, 0, 136, 137, 5, 28, 0, 0, 137, 138,
		5, 47, 0, 0, 138, 139, 5, 41, 0, 0, 139, 146, 5, 49, 0, 0, 140, 146, 7,
		3, 0, 0, 141, 142, 7, 4, 0, 0, 142, 146, 3, 14, 7, 0, 143, 144, 7, 5, 0,
		0, 144, 146, 3, 18, 9, 0, 145, 135, 1, 0, 0, 0, 145, 136, 1, 0, 0, 0, 145,
		140, 1, 0, 0, 0, 145, 141, 1, 0, 0, 0, 145, 143, 1, 0, 0, 0, 146, 13, 1,
		0, 0, 0, 147, 149, 3, 22, 11, 0, 148, 150, 3, 16, 8, 0, 149, 148, 1, 0,
		0, 0, 149, 150, 1, 0, 0, 0, 150, 15, 1, 0, 0, 0, 151, 156, 5, 71, 0, 0,
		152, 153, 5, 2, 0, 0, 153, 154, 5, 71, 0, 0, 154, 156, 5, 3, 0, 0, 155,
		151, 1, 0, 0, 0, 155, 152, 1, 0, 0, 0, 156, 17, 1, 0, 0, 0, 157, 158, 6,
		9, -1, 0, 158, 160, 5, 4, 0, 0, 159, 161, 5, 68, 0, 0, 160, 159, 1, 0,
		0, 0, 161, 162, 1, 0, 0, 0, 162, 160, 1, 0, 0, 0, 162, 163, 1, 0, 0, 0,
		163, 164, 1, 0, 0, 0, 164, 165, 5, 5, 0, 0, 165, 193, 3, 18, 9, 19, 166,
		167, 7, 6, 0, 0, 167, 193, 3, 18, 9, 18, 168, 169, 5, 42, 0, 0, 169, 193,
		3, 18, 9, 9, 170, 171, 5, 36, 0, 0, 171, 172, 3, 18, 9, 0, 172, 173, 5,
		48, 0, 0, 173, 176, 3, 18, 9, 0, 174, 175, 5, 31, 0, 0, 175, 177, 3, 18,
		9, 0, 176, 174, 1, 0, 0, 0, 176, 177, 1, 0, 0, 0, 177, 193, 1, 0, 0, 0,
		178, 179, 5, 71, 0, 0, 179, 188, 5, 4, 0, 0, 180, 185, 3, 20, 10, 0, 181,
		182, 5, 1, 0, 0, 182, 184, 3, 20, 10, 0, 183, 181, 1, 0, 0, 0, 184, 187,
		1, 0, 0, 0, 185, 183, 1, 0, 0, 0, 185, 186, 1, 0, 0, 0, 186, 189, 1, 0,
		0, 0, 187, 185, 1, 0, 0, 0, 188, 180, 1, 0, 0, 0, 188, 189, 1, 0, 0, 0,
		189, 190, 1, 0, 0, 0, 190, 193, 5, 5, 0, 0, 191, 193, 3, 22, 11, 0, 192,
		157, 1, 0, 0, 0, 192, 166, 1, 0, 0, 0, 192, 168, 1, 0, 0, 0, 192, 170,
		1, 0, 0, 0, 192, 178, 1, 0, 0, 0, 192, 191, 1, 0, 0, 0, 193, 238, 1, 0,
		0, 0, 194, 195, 10, 17, 0, 0, 195, 196, 7, 7, 0, 0, 196, 237, 3, 18, 9,
		18, 197, 198, 10, 16, 0, 0, 198, 199, 7, 8, 0, 0, 199, 237, 3, 18, 9, 17,
		200, 201, 10, 15, 0, 0, 201, 202, 7, 9, 0, 0, 202, 237, 3, 18, 9, 16, 203,
		204, 10, 14, 0, 0, 204, 205, 7, 10, 0, 0, 205, 237, 3, 18, 9, 15, 206,
		207, 10, 13, 0, 0, 207, 208, 7, 11, 0, 0, 208, 237, 3, 18, 9, 14, 209,
		210, 10, 12, 0, 0, 210, 211, 5, 15, 0, 0, 211, 237, 3, 18, 9, 13, 212,
		213, 10, 11, 0, 0, 213, 214, 5, 16, 0, 0, 214, 237, 3, 18, 9, 12, 215,
		216, 10, 10, 0, 0, 216, 217, 5, 17, 0, 0, 217, 237, 3, 18, 9, 11, 218,
		219, 10, 8, 0, 0, 219, 220, 7, 12, 0, 0, 220, 237, 3, 18, 9, 9, 221, 222,
		10, 7, 0, 0, 222, 223, 7, 13, 0, 0, 223, 237, 3, 18, 9, 8, 224, 225, 10,
		6, 0, 0, 225, 226, 5, 20, 0, 0, 226, 227, 3, 18, 9, 0, 227, 228, 5, 21,
		0, 0, 228, 229, 3, 18, 9, 6, 229, 237, 1, 0, 0, 0, 230, 231, 10, 5, 0,
		0, 231, 232, 5, 64, 0, 0, 232, 237, 3, 18, 9, 5, 233, 234, 10, 4, 0, 0,
		234, 235, 5, 65, 0, 0, 235, 237, 3, 18, 9, 5, 236, 194, 1, 0, 0, 0, 236,
		197, 1, 0, 0, 0, 236, 200, 1, 0, 0, 0, 236, 203, 1, 0, 0, 0, 236, 206,
		1, 0, 0, 0, 236, 209, 1, 0, 0, 0, 236, 212, 1, 0, 0, 0, 236, 215, 1, 0,
		0, 0, 236, 218, 1, 0, 0, 0, 236, 221, 1, 0, 0, 0, 236, 224, 1, 0, 0, 0,
		236, 230, 1, 0, 0, 0, 236, 233, 1, 0, 0, 0, 237, 240, 1, 0, 0, 0, 238,
		236, 1, 0, 0, 0, 238, 239, 1, 0, 0, 0, 239, 19, 1, 0, 0, 0, 240, 238, 1,
		0, 0, 0, 241, 243, 3, 18, 9, 0, 242, 244, 3, 16, 8, 0, 243, 242, 1, 0,
		0, 0, 243, 244, 1, 0, 0, 0, 244, 21, 1, 0, 0, 0, 245, 253, 5, 70, 0, 0,
		246, 253, 5, 72, 0, 0, 247, 253, 3, 24, 12, 0, 248, 249, 5, 4, 0, 0, 249,
		250, 3, 18, 9, 0, 250, 251, 5, 5, 0, 0, 251, 253, 1, 0, 0, 0, 252, 245,
		1, 0, 0, 0, 252, 246, 1, 0, 0, 0, 252, 247, 1, 0, 0, 0, 252, 248, 1, 0,
		0, 0, 253, 23, 1, 0, 0, 0, 254, 256, 5, 69, 0, 0, 255, 254, 1, 0, 0, 0,
		255, 256, 1, 0, 0, 0, 256, 257, 1, 0, 0, 0, 257, 262, 3, 28, 14, 0, 258,
		259, 5, 22, 0, 0, 259, 261, 3, 28, 14, 0, 260, 258, 1, 0, 0, 0, 261, 264,
		1, 0, 0, 0, 262, 260, 1, 0, 0, 0, 262, 263, 1, 0, 0, 0, 263, 268, 1, 0,
		0, 0, 264, 262, 1, 0, 0, 0, 265, 267, 3, 26, 13, 0, 266, 265, 1, 0, 0,
		0, 267, 270, 1, 0, 0, 0, 268, 266, 1, 0, 0, 0, 268, 269, 1, 0, 0, 0, 269,
		25, 1, 0, 0, 0, 270, 268, 1, 0, 0, 0, 271, 272, 7, 14, 0, 0, 272, 278,
		3, 28, 14, 0, 273, 274, 5, 2, 0, 0, 274, 275, 3, 18, 9, 0, 275, 276, 5,
		3, 0, 0, 276, 278, 1, 0, 0, 0, 277, 271, 1, 0, 0, 0, 277, 273, 1, 0, 0,
		0, 278, 27, 1, 0, 0, 0, 279, 280, 7, 15, 0, 0, 280, 29, 1, 0, 0, 0, 40,
		32, 34, 38, 40, 45, 49, 51, 56, 59, 67, 72, 75, 87, 90, 92, 96, 100, 104,
		108, 114, 121, 125, 129, 133, 145, 149, 155, 162, 176, 185, 188, 192, 236,
		238, 243, 252, 255, 262, 268, 277,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// RequirementParserInit initializes any static state used to implement RequirementParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewRequirementParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func RequirementParserInit() {
	staticData := &RequirementParserStaticData
	staticData.once.Do(requirementParserInit)
}

// NewRequirementParser produces a new parser instance for the optional input antlr.TokenStream.
func NewRequirementParser(input antlr.TokenStream) *RequirementParser {
	RequirementParserInit()
	this := new(RequirementParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &RequirementParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Requirement.g4"

	return this
}

// RequirementParser tokens.
const (
	RequirementParserEOF         = antlr.TokenEOF
	RequirementParserT__0        = 1
	RequirementParserT__1        = 2
	RequirementParserT__2        = 3
	RequirementParserT__3        = 4
	RequirementParserT__4        = 5
	RequirementParserT__5        = 6
	RequirementParserT__6        = 7
	RequirementParserT__7        = 8
	RequirementParserT__8        = 9
	RequirementParserT__9        = 10
	RequirementParserT__10       = 11
	RequirementParserT__11       = 12
	RequirementParserT__12       = 13
	RequirementParserT__13       = 14
	RequirementParserT__14       = 15
	RequirementParserT__15       = 16
	RequirementParserT__16       = 17
	RequirementParserT__17       = 18
	RequirementParserT__18       = 19
	RequirementParserT__19       = 20
	RequirementParserT__20       = 21
	RequirementParserT__21       = 22
	RequirementParserT__22       = 23
	RequirementParserT__23       = 24
	RequirementParserAFTER       = 25
	RequirementParserALWAYS      = 26
	RequirementParserAND         = 27
	RequirementParserAT          = 28
	RequirementParserBEFORE      = 29
	RequirementParserDURING      = 30
	RequirementParserELSE        = 31
	RequirementParserEVENTUALLY  = 32
	RequirementParserEXCEPT      = 33
	RequirementParserFINALLY     = 34
	RequirementParserFOR         = 35
	RequirementParserIF          = 36
	RequirementParserIMMEDIATELY = 37
	RequirementParserIN          = 38
	RequirementParserMODE        = 39
	RequirementParserNEVER       = 40
	RequirementParserNEXT        = 41
	RequirementParserNOT         = 42
	RequirementParserONLY        = 43
	RequirementParserOR          = 44
	RequirementParserSATISFY     = 45
	RequirementParserSHALL       = 46
	RequirementParserTHE         = 47
	RequirementParserTHEN        = 48
	RequirementParserTIMEPOINT   = 49
	RequirementParserUNLESS      = 50
	RequirementParserUNTIL       = 51
	RequirementParserUPON        = 52
	RequirementParserWHEN        = 53
	RequirementParserWHENEVER    = 54
	RequirementParserWHILE       = 55
	RequirementParserWITHIN      = 56
	RequirementParserXOR         = 57
	RequirementParserBANG        = 58
	RequirementParserMINUS       = 59
	RequirementParserEQ          = 60
	RequirementParserNE          = 61
	RequirementParserLE          = 62
	RequirementParserGE          = 63
	RequirementParserIMPLIES     = 64
	RequirementParserIFF         = 65
	RequirementParserPOWER       = 66
	RequirementParserEFFECT      = 67
	RequirementParserTYPE        = 68
	RequirementParserFILE        = 69
	RequirementParserNUMBER      = 70
	RequirementParserID          = 71
	RequirementParserCHARACTER   = 72
	RequirementParserSTRING      = 73
	RequirementParserSPACE       = 74
	RequirementParserSTRAY       = 75
)

// RequirementParser rules.
const (
	RequirementParserRULE_sentence  = 0
	RequirementParserRULE_condition = 1
	RequirementParserRULE_scope     = 2
	RequirementParserRULE_region    = 3
	RequirementParserRULE_trigger   = 4
	RequirementParserRULE_component = 5
	RequirementParserRULE_timing    = 6
	RequirementParserRULE_duration  = 7
	RequirementParserRULE_unit      = 8
	RequirementParserRULE_expr      = 9
	RequirementParserRULE_argument  = 10
	RequirementParserRULE_atom      = 11
	RequirementParserRULE_path      = 12
	RequirementParserRULE_selector  = 13
	RequirementParserRULE_name      = 14
)

// ISentenceContext is an interface to support dynamic dispatch.
type ISentenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetEarly returns the early rule contexts.
	GetEarly() ITimingContext

	// GetLate returns the late rule contexts.
	GetLate() ITimingContext

	// SetEarly sets the early rule contexts.
	SetEarly(ITimingContext)

	// SetLate sets the late rule contexts.
	SetLate(ITimingContext)

	// Getter signatures
	Component() IComponentContext
	SHALL() antlr.TerminalNode
	SATISFY() antlr.TerminalNode
	Expr() IExprContext
	EOF() antlr.TerminalNode
	Scope() IScopeContext
	Trigger() ITriggerContext
	AllTiming() []ITimingContext
	Timing(i int) ITimingContext

	// IsSentenceContext differentiates from other interfaces.
	IsSentenceContext()
}

type SentenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	early  ITimingContext
	late   ITimingContext
}

func NewEmptySentenceContext() *SentenceContext {
	var p = new(SentenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_sentence
	return p
}

func InitEmptySentenceContext(p *SentenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_sentence
}

func (*SentenceContext) IsSentenceContext() {}

func NewSentenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SentenceContext {
	var p = new(SentenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_sentence

	return p
}

func (s *SentenceContext) GetParser() antlr.Parser { return s.parser }

func (s *SentenceContext) GetEarly() ITimingContext { return s.early }

func (s *SentenceContext) GetLate() ITimingContext { return s.late }

func (s *SentenceContext) SetEarly(v ITimingContext) { s.early = v }

func (s *SentenceContext) SetLate(v ITimingContext) { s.late = v }

func (s *SentenceContext) Component() IComponentContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IComponentContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IComponentContext)
}

func (s *SentenceContext) SHALL() antlr.TerminalNode {
	return s.GetToken(RequirementParserSHALL, 0)
}

func (s *SentenceContext) SATISFY() antlr.TerminalNode {
	return s.GetToken(RequirementParserSATISFY, 0)
}

func (s *SentenceContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SentenceContext) EOF() antlr.TerminalNode {
	return s.GetToken(RequirementParserEOF, 0)
}

func (s *SentenceContext) Scope() IScopeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IScopeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IScopeContext)
}

func (s *SentenceContext) Trigger() ITriggerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITriggerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITriggerContext)
}

func (s *SentenceContext) AllTiming() []ITimingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITimingContext); ok {
			len++
		}
	}

	tst := make([]ITimingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITimingContext); ok {
			tst[i] = t.(ITimingContext)
			i++
		}
	}

	return tst
}

func (s *SentenceContext) Timing(i int) ITimingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITimingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITimingContext)
}

func (s *SentenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SentenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Sentence() (localctx ISentenceContext) {
	localctx = NewSentenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, RequirementParserRULE_sentence)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(34)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 1, p.GetParserRuleContext()) == 1+1 {
		{
			p.SetState(30)
			p.Scope()
		}
		p.SetState(32)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserT__0 {
			{
				p.SetState(31)
				p.Match(RequirementParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(40)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 3, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(36)
			p.Trigger()
		}
		p.SetState(38)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserT__0 {
			{
				p.SetState(37)
				p.Match(RequirementParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(42)
		p.Component()
	}
	{
		p.SetState(43)
		p.Match(RequirementParserSHALL)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(51)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&74310687542738946) != 0 {
		p.SetState(45)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserT__0 {
			{
				p.SetState(44)
				p.Match(RequirementParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(47)

			var _x = p.Timing()

			localctx.(*SentenceContext).early = _x
		}
		p.SetState(49)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserT__0 {
			{
				p.SetState(48)
				p.Match(RequirementParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	}
	{
		p.SetState(53)
		p.Match(RequirementParserSATISFY)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(54)
		p.expr(0)
	}
	p.SetState(59)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&74310687542738946) != 0 {
		p.SetState(56)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserT__0 {
			{
				p.SetState(55)
				p.Match(RequirementParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(58)

			var _x = p.Timing()

			localctx.(*SentenceContext).late = _x
		}

	}
	{
		p.SetState(61)
		p.Match(RequirementParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	EOF() antlr.TerminalNode

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = new(ConditionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ConditionContext) EOF() antlr.TerminalNode {
	return s.GetToken(RequirementParserEOF, 0)
}

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, RequirementParserRULE_condition)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(63)
		p.expr(0)
	}
	{
		p.SetState(64)
		p.Match(RequirementParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IScopeContext is an interface to support dynamic dispatch.
type IScopeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Region() IRegionContext
	WHILE() antlr.TerminalNode
	DURING() antlr.TerminalNode
	IN() antlr.TerminalNode
	ONLY() antlr.TerminalNode
	WHEN() antlr.TerminalNode
	IF() antlr.TerminalNode
	NOT() antlr.TerminalNode
	UNLESS() antlr.TerminalNode
	EXCEPT() antlr.TerminalNode
	BEFORE() antlr.TerminalNode
	AFTER() antlr.TerminalNode

	// IsScopeContext differentiates from other interfaces.
	IsScopeContext()
}

type ScopeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyScopeContext() *ScopeContext {
	var p = new(ScopeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_scope
	return p
}

func InitEmptyScopeContext(p *ScopeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_scope
}

func (*ScopeContext) IsScopeContext() {}

func NewScopeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ScopeContext {
	var p = new(ScopeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_scope

	return p
}

func (s *ScopeContext) GetParser() antlr.Parser { return s.parser }

func (s *ScopeContext) Region() IRegionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRegionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRegionContext)
}

func (s *ScopeContext) WHILE() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHILE, 0)
}

func (s *ScopeContext) DURING() antlr.TerminalNode {
	return s.GetToken(RequirementParserDURING, 0)
}

func (s *ScopeContext) IN() antlr.TerminalNode {
	return s.GetToken(RequirementParserIN, 0)
}

func (s *ScopeContext) ONLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserONLY, 0)
}

func (s *ScopeContext) WHEN() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHEN, 0)
}

func (s *ScopeContext) IF() antlr.TerminalNode {
	return s.GetToken(RequirementParserIF, 0)
}

func (s *ScopeContext) NOT() antlr.TerminalNode {
	return s.GetToken(RequirementParserNOT, 0)
}

func (s *ScopeContext) UNLESS() antlr.TerminalNode {
	return s.GetToken(RequirementParserUNLESS, 0)
}

func (s *ScopeContext) EXCEPT() antlr.TerminalNode {
	return s.GetToken(RequirementParserEXCEPT, 0)
}

func (s *ScopeContext) BEFORE() antlr.TerminalNode {
	return s.GetToken(RequirementParserBEFORE, 0)
}

func (s *ScopeContext) AFTER() antlr.TerminalNode {
	return s.GetToken(RequirementParserAFTER, 0)
}

func (s *ScopeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ScopeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Scope() (localctx IScopeContext) {
	localctx = NewScopeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, RequirementParserRULE_scope)
	var _la int

	p.SetState(100)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 16, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(67)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserONLY {
			{
				p.SetState(66)
				p.Match(RequirementParserONLY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(75)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RequirementParserWHILE:
			{
				p.SetState(69)
				p.Match(RequirementParserWHILE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case RequirementParserDURING:
			{
				p.SetState(70)
				p.Match(RequirementParserDURING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case RequirementParserIF, RequirementParserIN, RequirementParserWHEN:
			p.SetState(72)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == RequirementParserIF || _la == RequirementParserWHEN {
				{
					p.SetState(71)
					_la = p.GetTokenStream().LA(1)

					if !(_la == RequirementParserIF || _la == RequirementParserWHEN) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}

			}
			{
				p.SetState(74)
				p.Match(RequirementParserIN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(77)
			p.Region()
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(92)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RequirementParserIF, RequirementParserWHEN:
			{
				p.SetState(78)
				_la = p.GetTokenStream().LA(1)

				if !(_la == RequirementParserIF || _la == RequirementParserWHEN) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(79)
				p.Match(RequirementParserNOT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(80)
				p.Match(RequirementParserIN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case RequirementParserUNLESS:
			{
				p.SetState(81)
				p.Match(RequirementParserUNLESS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(82)
				p.Match(RequirementParserIN)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case RequirementParserEXCEPT:
			{
				p.SetState(83)
				p.Match(RequirementParserEXCEPT)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(90)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case RequirementParserWHILE:
				{
					p.SetState(84)
					p.Match(RequirementParserWHILE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case RequirementParserDURING:
				{
					p.SetState(85)
					p.Match(RequirementParserDURING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case RequirementParserIF, RequirementParserIN, RequirementParserWHEN:
				p.SetState(87)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == RequirementParserIF || _la == RequirementParserWHEN {
					{
						p.SetState(86)
						_la = p.GetTokenStream().LA(1)

						if !(_la == RequirementParserIF || _la == RequirementParserWHEN) {
							p.GetErrorHandler().RecoverInline(p)
						} else {
							p.GetErrorHandler().ReportMatch(p)
							p.Consume()
						}
					}

				}
				{
					p.SetState(89)
					p.Match(RequirementParserIN)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(94)
			p.Region()
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(96)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserONLY {
			{
				p.SetState(95)
				p.Match(RequirementParserONLY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(98)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RequirementParserAFTER || _la == RequirementParserBEFORE) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(99)
			p.Region()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IRegionContext is an interface to support dynamic dispatch.
type IRegionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	MODE() antlr.TerminalNode
	Path() IPathContext

	// IsRegionContext differentiates from other interfaces.
	IsRegionContext()
}

type RegionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRegionContext() *RegionContext {
	var p = new(RegionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_region
	return p
}

func InitEmptyRegionContext(p *RegionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_region
}

func (*RegionContext) IsRegionContext() {}

func NewRegionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RegionContext {
	var p = new(RegionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_region

	return p
}

func (s *RegionContext) GetParser() antlr.Parser { return s.parser }

func (s *RegionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *RegionContext) MODE() antlr.TerminalNode {
	return s.GetToken(RequirementParserMODE, 0)
}

func (s *RegionContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *RegionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RegionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Region() (localctx IRegionContext) {
	localctx = NewRegionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, RequirementParserRULE_region)
	p.SetState(108)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 18, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(102)
			p.expr(0)
		}
		p.SetState(104)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 17, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(103)
				p.Match(RequirementParserMODE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(106)
			p.Match(RequirementParserMODE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(107)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ITriggerContext is an interface to support dynamic dispatch.
type ITriggerContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	WHEN() antlr.TerminalNode
	UPON() antlr.TerminalNode
	IF() antlr.TerminalNode
	WHENEVER() antlr.TerminalNode
	FOR() antlr.TerminalNode
	Duration() IDurationContext

	// IsTriggerContext differentiates from other interfaces.
	IsTriggerContext()
}

type TriggerContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTriggerContext() *TriggerContext {
	var p = new(TriggerContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_trigger
	return p
}

func InitEmptyTriggerContext(p *TriggerContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_trigger
}

func (*TriggerContext) IsTriggerContext() {}

func NewTriggerContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TriggerContext {
	var p = new(TriggerContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_trigger

	return p
}

func (s *TriggerContext) GetParser() antlr.Parser { return s.parser }

func (s *TriggerContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *TriggerContext) WHEN() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHEN, 0)
}

func (s *TriggerContext) UPON() antlr.TerminalNode {
	return s.GetToken(RequirementParserUPON, 0)
}

func (s *TriggerContext) IF() antlr.TerminalNode {
	return s.GetToken(RequirementParserIF, 0)
}

func (s *TriggerContext) WHENEVER() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHENEVER, 0)
}

func (s *TriggerContext) FOR() antlr.TerminalNode {
	return s.GetToken(RequirementParserFOR, 0)
}

func (s *TriggerContext) Duration() IDurationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDurationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDurationContext)
}

func (s *TriggerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TriggerContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Trigger() (localctx ITriggerContext) {
	localctx = NewTriggerContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, RequirementParserRULE_trigger)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(110)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&31525266111070208) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(111)
		p.expr(0)
	}
	p.SetState(114)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 19, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(112)
			p.Match(RequirementParserFOR)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(113)
			p.Duration()
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IComponentContext is an interface to support dynamic dispatch.
type IComponentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	THE() antlr.TerminalNode
	AllName() []INameContext
	Name(i int) INameContext
	AllMINUS() []antlr.TerminalNode
	MINUS(i int) antlr.TerminalNode
	AllNUMBER() []antlr.TerminalNode
	NUMBER(i int) antlr.TerminalNode
	STRING() antlr.TerminalNode

	// IsComponentContext differentiates from other interfaces.
	IsComponentContext()
}

type ComponentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyComponentContext() *ComponentContext {
	var p = new(ComponentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_component
	return p
}

func InitEmptyComponentContext(p *ComponentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_component
}

func (*ComponentContext) IsComponentContext() {}

func NewComponentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ComponentContext {
	var p = new(ComponentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_component

	return p
}

func (s *ComponentContext) GetParser() antlr.Parser { return s.parser }

func (s *ComponentContext) THE() antlr.TerminalNode {
	return s.GetToken(RequirementParserTHE, 0)
}

func (s *ComponentContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *ComponentContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ComponentContext) AllMINUS() []antlr.TerminalNode {
	return s.GetTokens(RequirementParserMINUS)
}

func (s *ComponentContext) MINUS(i int) antlr.TerminalNode {
	return s.GetToken(RequirementParserMINUS, i)
}

func (s *ComponentContext) AllNUMBER() []antlr.TerminalNode {
	return s.GetTokens(RequirementParserNUMBER)
}

func (s *ComponentContext) NUMBER(i int) antlr.TerminalNode {
	return s.GetToken(RequirementParserNUMBER, i)
}

func (s *ComponentContext) STRING() antlr.TerminalNode {
	return s.GetToken(RequirementParserSTRING, 0)
}

func (s *ComponentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ComponentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Component() (localctx IComponentContext) {
	localctx = NewComponentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, RequirementParserRULE_component)
	var _la int

	p.SetState(133)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(116)
			p.Match(RequirementParserTHE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)
			p.Name()
		}
		p.SetState(125)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RequirementParserMINUS {
			{
				p.SetState(118)
				p.Match(RequirementParserMINUS)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(121)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case RequirementParserAFTER, RequirementParserALWAYS, RequirementParserAND, RequirementParserAT, RequirementParserBEFORE, RequirementParserDURING, RequirementParserELSE, RequirementParserEVENTUALLY, RequirementParserEXCEPT, RequirementParserFINALLY, RequirementParserFOR, RequirementParserIF, RequirementParserIMMEDIATELY, RequirementParserIN, RequirementParserMODE, RequirementParserNEVER, RequirementParserNEXT, RequirementParserNOT, RequirementParserONLY, RequirementParserOR, RequirementParserSATISFY, RequirementParserSHALL, RequirementParserTHE, RequirementParserTHEN, RequirementParserTIMEPOINT, RequirementParserUNLESS, RequirementParserUNTIL, RequirementParserUPON, RequirementParserWHEN, RequirementParserWHENEVER, RequirementParserWHILE, RequirementParserWITHIN, RequirementParserXOR, RequirementParserTYPE, RequirementParserID:
				{
					p.SetState(119)
					p.Name()
				}

			case RequirementParserNUMBER:
				{
					p.SetState(120)
					p.Match(RequirementParserNUMBER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(127)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(129)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RequirementParserTHE {
			{
				p.SetState(128)
				p.Match(RequirementParserTHE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(131)
			p.Match(RequirementParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(132)
			p.Name()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ITimingContext is an interface to support dynamic dispatch.
type ITimingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	IMMEDIATELY() antlr.TerminalNode
	AT() antlr.TerminalNode
	THE() antlr.TerminalNode
	NEXT() antlr.TerminalNode
	TIMEPOINT() antlr.TerminalNode
	ALWAYS() antlr.TerminalNode
	NEVER() antlr.TerminalNode
	EVENTUALLY() antlr.TerminalNode
	FINALLY() antlr.TerminalNode
	Duration() IDurationContext
	WITHIN() antlr.TerminalNode
	FOR() antlr.TerminalNode
	AFTER() antlr.TerminalNode
	Expr() IExprContext
	UNTIL() antlr.TerminalNode
	BEFORE() antlr.TerminalNode

	// IsTimingContext differentiates from other interfaces.
	IsTimingContext()
}

type TimingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTimingContext() *TimingContext {
	var p = new(TimingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_timing
	return p
}

func InitEmptyTimingContext(p *TimingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_timing
}

func (*TimingContext) IsTimingContext() {}

func NewTimingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TimingContext {
	var p = new(TimingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_timing

	return p
}

func (s *TimingContext) GetParser() antlr.Parser { return s.parser }

func (s *TimingContext) IMMEDIATELY() antlr.TerminalNode {
	return s.GetToken(RequirementParserIMMEDIATELY, 0)
}

func (s *TimingContext) AT() antlr.TerminalNode {
	return s.GetToken(RequirementParserAT, 0)
}

func (s *TimingContext) THE() antlr.TerminalNode {
	return s.GetToken(RequirementParserTHE, 0)
}

func (s *TimingContext) NEXT() antlr.TerminalNode {
	return s.GetToken(RequirementParserNEXT, 0)
}

func (s *TimingContext) TIMEPOINT() antlr.TerminalNode {
	return s.GetToken(RequirementParserTIMEPOINT, 0)
}

func (s *TimingContext) ALWAYS() antlr.TerminalNode {
	return s.GetToken(RequirementParserALWAYS, 0)
}

func (s *TimingContext) NEVER() antlr.TerminalNode {
	return s.GetToken(RequirementParserNEVER, 0)
}

func (s *TimingContext) EVENTUALLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserEVENTUALLY, 0)
}

func (s *TimingContext) FINALLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserFINALLY, 0)
}

func (s *TimingContext) Duration() IDurationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDurationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDurationContext)
}

func (s *TimingContext) WITHIN() antlr.TerminalNode {
	return s.GetToken(RequirementParserWITHIN, 0)
}

func (s *TimingContext) FOR() antlr.TerminalNode {
	return s.GetToken(RequirementParserFOR, 0)
}

func (s *TimingContext) AFTER() antlr.TerminalNode {
	return s.GetToken(RequirementParserAFTER, 0)
}

func (s *TimingContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *TimingContext) UNTIL() antlr.TerminalNode {
	return s.GetToken(RequirementParserUNTIL, 0)
}

func (s *TimingContext) BEFORE() antlr.TerminalNode {
	return s.GetToken(RequirementParserBEFORE, 0)
}

func (s *TimingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TimingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Timing() (localctx ITimingContext) {
	localctx = NewTimingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, RequirementParserRULE_timing)
	var _la int

	p.SetState(145)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RequirementParserIMMEDIATELY:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(135)
			p.Match(RequirementParserIMMEDIATELY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RequirementParserAT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(136)
			p.Match(RequirementParserAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(137)
			p.Match(RequirementParserTHE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(138)
			p.Match(RequirementParserNEXT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(139)
			p.Match(RequirementParserTIMEPOINT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RequirementParserALWAYS, RequirementParserEVENTUALLY, RequirementParserFINALLY, RequirementParserNEVER:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(140)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1121053573120) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case RequirementParserAFTER, RequirementParserFOR, RequirementParserWITHIN:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(141)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72057628431220736) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(142)
			p.Duration()
		}

	case RequirementParserBEFORE, RequirementParserUNTIL:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(143)
			_la = p.GetTokenStream().LA(1)

			if !(_la == RequirementParserBEFORE || _la == RequirementParserUNTIL) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(144)
			p.expr(0)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDurationContext is an interface to support dynamic dispatch.
type IDurationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Atom() IAtomContext
	Unit() IUnitContext

	// IsDurationContext differentiates from other interfaces.
	IsDurationContext()
}

type DurationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDurationContext() *DurationContext {
	var p = new(DurationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_duration
	return p
}

func InitEmptyDurationContext(p *DurationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_duration
}

func (*DurationContext) IsDurationContext() {}

func NewDurationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DurationContext {
	var p = new(DurationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_duration

	return p
}

func (s *DurationContext) GetParser() antlr.Parser { return s.parser }

func (s *DurationContext) Atom() IAtomContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtomContext)
}

func (s *DurationContext) Unit() IUnitContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnitContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnitContext)
}

func (s *DurationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DurationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Duration() (localctx IDurationContext) {
	localctx = NewDurationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, RequirementParserRULE_duration)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(147)
		p.Atom()
	}
	p.SetState(149)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 25, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(148)
			p.Unit()
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IUnitContext is an interface to support dynamic dispatch.
type IUnitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ID() antlr.TerminalNode

	// IsUnitContext differentiates from other interfaces.
	IsUnitContext()
}

type UnitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnitContext() *UnitContext {
	var p = new(UnitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_unit
	return p
}

func InitEmptyUnitContext(p *UnitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_unit
}

func (*UnitContext) IsUnitContext() {}

func NewUnitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnitContext {
	var p = new(UnitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_unit

	return p
}

func (s *UnitContext) GetParser() antlr.Parser { return s.parser }

func (s *UnitContext) ID() antlr.TerminalNode {
	return s.GetToken(RequirementParserID, 0)
}

func (s *UnitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Unit() (localctx IUnitContext) {
	localctx = NewUnitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, RequirementParserRULE_unit)
	p.SetState(155)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RequirementParserID:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(151)
			p.Match(RequirementParserID)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RequirementParserT__1:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(152)
			p.Match(RequirementParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(153)
			p.Match(RequirementParserID)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(154)
			p.Match(RequirementParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsExprContext differentiates from other interfaces.
	IsExprContext()
}

type ExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprContext() *ExprContext {
	var p = new(ExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) CopyAll(ctx *ExprContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type CallContext struct {
	ExprContext
}

func NewCallContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CallContext {
	var p = new(CallContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *CallContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CallContext) ID() antlr.TerminalNode {
	return s.GetToken(RequirementParserID, 0)
}

func (s *CallContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *CallContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

type CastContext struct {
	ExprContext
}

func NewCastContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CastContext {
	var p = new(CastContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *CastContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CastContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *CastContext) AllTYPE() []antlr.TerminalNode {
	return s.GetTokens(RequirementParserTYPE)
}

func (s *CastContext) TYPE(i int) antlr.TerminalNode {
	return s.GetToken(RequirementParserTYPE, i)
}

type PrefixContext struct {
	ExprContext
	op antlr.Token
}

func NewPrefixContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PrefixContext {
	var p = new(PrefixContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *PrefixContext) GetOp() antlr.Token { return s.op }

func (s *PrefixContext) SetOp(v antlr.Token) { s.op = v }

func (s *PrefixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *PrefixContext) BANG() antlr.TerminalNode {
	return s.GetToken(RequirementParserBANG, 0)
}

func (s *PrefixContext) MINUS() antlr.TerminalNode {
	return s.GetToken(RequirementParserMINUS, 0)
}

func (s *PrefixContext) NOT() antlr.TerminalNode {
	return s.GetToken(RequirementParserNOT, 0)
}

type InfixContext struct {
	ExprContext
	op antlr.Token
}

func NewInfixContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InfixContext {
	var p = new(InfixContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *InfixContext) GetOp() antlr.Token { return s.op }

func (s *InfixContext) SetOp(v antlr.Token) { s.op = v }

func (s *InfixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InfixContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *InfixContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *InfixContext) MINUS() antlr.TerminalNode {
	return s.GetToken(RequirementParserMINUS, 0)
}

func (s *InfixContext) LE() antlr.TerminalNode {
	return s.GetToken(RequirementParserLE, 0)
}

func (s *InfixContext) GE() antlr.TerminalNode {
	return s.GetToken(RequirementParserGE, 0)
}

func (s *InfixContext) EQ() antlr.TerminalNode {
	return s.GetToken(RequirementParserEQ, 0)
}

func (s *InfixContext) NE() antlr.TerminalNode {
	return s.GetToken(RequirementParserNE, 0)
}

func (s *InfixContext) AND() antlr.TerminalNode {
	return s.GetToken(RequirementParserAND, 0)
}

func (s *InfixContext) OR() antlr.TerminalNode {
	return s.GetToken(RequirementParserOR, 0)
}

func (s *InfixContext) XOR() antlr.TerminalNode {
	return s.GetToken(RequirementParserXOR, 0)
}

func (s *InfixContext) IMPLIES() antlr.TerminalNode {
	return s.GetToken(RequirementParserIMPLIES, 0)
}

func (s *InfixContext) IFF() antlr.TerminalNode {
	return s.GetToken(RequirementParserIFF, 0)
}

type ChoiceContext struct {
	ExprContext
}

func NewChoiceContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ChoiceContext {
	var p = new(ChoiceContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *ChoiceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChoiceContext) IF() antlr.TerminalNode {
	return s.GetToken(RequirementParserIF, 0)
}

func (s *ChoiceContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ChoiceContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ChoiceContext) THEN() antlr.TerminalNode {
	return s.GetToken(RequirementParserTHEN, 0)
}

func (s *ChoiceContext) ELSE() antlr.TerminalNode {
	return s.GetToken(RequirementParserELSE, 0)
}

type OperandContext struct {
	ExprContext
}

func NewOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OperandContext {
	var p = new(OperandContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) Atom() IAtomContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtomContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtomContext)
}

func (p *RequirementParser) Expr() (localctx IExprContext) {
	return p.expr(0)
}

func (p *RequirementParser) expr(_p int) (localctx IExprContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExprContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExprContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 18
	p.EnterRecursionRule(localctx, 18, RequirementParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(192)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext()) {
	case 1:
		localctx = NewCastContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(158)
			p.Match(RequirementParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(160)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == RequirementParserTYPE {
			{
				p.SetState(159)
				p.Match(RequirementParserTYPE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(162)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(164)
			p.Match(RequirementParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(165)
			p.expr(19)
		}

	case 2:
		localctx = NewPrefixContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(166)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&864691128455135680) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(167)
			p.expr(18)
		}

	case 3:
		localctx = NewPrefixContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(168)

			var _m = p.Match(RequirementParserNOT)

			localctx.(*PrefixContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(169)
			p.expr(9)
		}

	case 4:
		localctx = NewChoiceContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(170)
			p.Match(RequirementParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(171)
			p.expr(0)
		}
		{
			p.SetState(172)
			p.Match(RequirementParserTHEN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(173)
			p.expr(0)
		}
		p.SetState(176)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 28, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(174)
				p.Match(RequirementParserELSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(175)
				p.expr(0)
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 5:
		localctx = NewCallContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(178)
			p.Match(RequirementParserID)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(179)
			p.Match(RequirementParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(188)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1152921504573293008) != 0) || ((int64((_la-68)) & ^0x3f) == 0 && ((int64(1)<<(_la-68))&31) != 0) {
			{
				p.SetState(180)
				p.Argument()
			}
			p.SetState(185)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == RequirementParserT__0 {
				{
					p.SetState(181)
					p.Match(RequirementParserT__0)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(182)
					p.Argument()
				}

				p.SetState(187)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(190)
			p.Match(RequirementParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewOperandContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(191)
			p.Atom()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(238)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 33, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(236)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 32, p.GetParserRuleContext()) {
			case 1:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(194)

				if !(p.Precpred(p.GetParserRuleContext(), 17)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 17)", ""))
					goto errorExit
				}
				{
					p.SetState(195)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1792) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(196)
					p.expr(18)
				}

			case 2:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(197)

				if !(p.Precpred(p.GetParserRuleContext(), 16)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 16)", ""))
					goto errorExit
				}
				{
					p.SetState(198)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == RequirementParserT__6 || _la == RequirementParserMINUS) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(199)
					p.expr(17)
				}

			case 3:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(200)

				if !(p.Precpred(p.GetParserRuleContext(), 15)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 15)", ""))
					goto errorExit
				}
				{
					p.SetState(201)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == RequirementParserT__10 || _la == RequirementParserT__11) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(202)
					p.expr(16)
				}

			case 4:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(203)

				if !(p.Precpred(p.GetParserRuleContext(), 14)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 14)", ""))
					goto errorExit
				}
				{
					p.SetState(204)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4611686018427363328) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(205)
					p.expr(15)
				}

			case 5:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(206)

				if !(p.Precpred(p.GetParserRuleContext(), 13)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 13)", ""))
					goto errorExit
				}
				{
					p.SetState(207)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == RequirementParserEQ || _la == RequirementParserNE) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(208)
					p.expr(14)
				}

			case 6:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(209)

				if !(p.Precpred(p.GetParserRuleContext(), 12)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 12)", ""))
					goto errorExit
				}
				{
					p.SetState(210)

					var _m = p.Match(RequirementParserT__14)

					localctx.(*InfixContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(211)
					p.expr(13)
				}

			case 7:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(212)

				if !(p.Precpred(p.GetParserRuleContext(), 11)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 11)", ""))
					goto errorExit
				}
				{
					p.SetState(213)

					var _m = p.Match(RequirementParserT__15)

					localctx.(*InfixContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(214)
					p.expr(12)
				}

			case 8:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(215)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(216)

					var _m = p.Match(RequirementParserT__16)

					localctx.(*InfixContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(217)
					p.expr(11)
				}

			case 9:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(218)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(219)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == RequirementParserT__17 || _la == RequirementParserAND) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(220)
					p.expr(9)
				}

			case 10:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(221)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(222)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*InfixContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&144132780262424576) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*InfixContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(223)
					p.expr(8)
				}

			case 11:
				localctx = NewChoiceContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(224)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(225)
					p.Match(RequirementParserT__19)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(226)
					p.expr(0)
				}
				{
					p.SetState(227)
					p.Match(RequirementParserT__20)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(228)
					p.expr(6)
				}

			case 12:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(230)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(231)

					var _m = p.Match(RequirementParserIMPLIES)

					localctx.(*InfixContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(232)
					p.expr(5)
				}

			case 13:
				localctx = NewInfixContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RequirementParserRULE_expr)
				p.SetState(233)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(234)

					var _m = p.Match(RequirementParserIFF)

					localctx.(*InfixContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(235)
					p.expr(5)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(240)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 33, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.UnrollRecursionContexts(_parentctx)
	return localctx
}

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	Unit() IUnitContext

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = new(ArgumentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ArgumentContext) Unit() IUnitContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnitContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnitContext)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, RequirementParserRULE_argument)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(241)
		p.expr(0)
	}
	p.SetState(243)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RequirementParserT__1 || _la == RequirementParserID {
		{
			p.SetState(242)
			p.Unit()
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IAtomContext is an interface to support dynamic dispatch.
type IAtomContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NUMBER() antlr.TerminalNode
	CHARACTER() antlr.TerminalNode
	Path() IPathContext
	Expr() IExprContext

	// IsAtomContext differentiates from other interfaces.
	IsAtomContext()
}

type AtomContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAtomContext() *AtomContext {
	var p = new(AtomContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_atom
	return p
}

func InitEmptyAtomContext(p *AtomContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_atom
}

func (*AtomContext) IsAtomContext() {}

func NewAtomContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtomContext {
	var p = new(AtomContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_atom

	return p
}

func (s *AtomContext) GetParser() antlr.Parser { return s.parser }

func (s *AtomContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(RequirementParserNUMBER, 0)
}

func (s *AtomContext) CHARACTER() antlr.TerminalNode {
	return s.GetToken(RequirementParserCHARACTER, 0)
}

func (s *AtomContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *AtomContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AtomContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtomContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Atom() (localctx IAtomContext) {
	localctx = NewAtomContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, RequirementParserRULE_atom)
	p.SetState(252)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RequirementParserNUMBER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(245)
			p.Match(RequirementParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RequirementParserCHARACTER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(246)
			p.Match(RequirementParserCHARACTER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RequirementParserAFTER, RequirementParserALWAYS, RequirementParserAND, RequirementParserAT, RequirementParserBEFORE, RequirementParserDURING, RequirementParserELSE, RequirementParserEVENTUALLY, RequirementParserEXCEPT, RequirementParserFINALLY, RequirementParserFOR, RequirementParserIF, RequirementParserIMMEDIATELY, RequirementParserIN, RequirementParserMODE, RequirementParserNEVER, RequirementParserNEXT, RequirementParserNOT, RequirementParserONLY, RequirementParserOR, RequirementParserSATISFY, RequirementParserSHALL, RequirementParserTHE, RequirementParserTHEN, RequirementParserTIMEPOINT, RequirementParserUNLESS, RequirementParserUNTIL, RequirementParserUPON, RequirementParserWHEN, RequirementParserWHENEVER, RequirementParserWHILE, RequirementParserWITHIN, RequirementParserXOR, RequirementParserTYPE, RequirementParserFILE, RequirementParserID:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(247)
			p.Path()
		}

	case RequirementParserT__3:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(248)
			p.Match(RequirementParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(249)
			p.expr(0)
		}
		{
			p.SetState(250)
			p.Match(RequirementParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	FILE() antlr.TerminalNode
	AllSelector() []ISelectorContext
	Selector(i int) ISelectorContext

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PathContext) FILE() antlr.TerminalNode {
	return s.GetToken(RequirementParserFILE, 0)
}

func (s *PathContext) AllSelector() []ISelectorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISelectorContext); ok {
			len++
		}
	}

	tst := make([]ISelectorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISelectorContext); ok {
			tst[i] = t.(ISelectorContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Selector(i int) ISelectorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectorContext)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, RequirementParserRULE_path)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(255)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RequirementParserFILE {
		{
			p.SetState(254)
			p.Match(RequirementParserFILE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(257)
		p.Name()
	}
	p.SetState(262)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 37, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(258)
				p.Match(RequirementParserT__21)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(259)
				p.Name()
			}

		}
		p.SetState(264)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 37, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	p.SetState(268)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 38, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(265)
				p.Selector()
			}

		}
		p.SetState(270)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 38, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISelectorContext is an interface to support dynamic dispatch.
type ISelectorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOp returns the op token.
	GetOp() antlr.Token

	// SetOp sets the op token.
	SetOp(antlr.Token)

	// Getter signatures
	Name() INameContext
	Expr() IExprContext

	// IsSelectorContext differentiates from other interfaces.
	IsSelectorContext()
}

type SelectorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	op     antlr.Token
}

func NewEmptySelectorContext() *SelectorContext {
	var p = new(SelectorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_selector
	return p
}

func InitEmptySelectorContext(p *SelectorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_selector
}

func (*SelectorContext) IsSelectorContext() {}

func NewSelectorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectorContext {
	var p = new(SelectorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_selector

	return p
}

func (s *SelectorContext) GetParser() antlr.Parser { return s.parser }

func (s *SelectorContext) GetOp() antlr.Token { return s.op }

func (s *SelectorContext) SetOp(v antlr.Token) { s.op = v }

func (s *SelectorContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *SelectorContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SelectorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Selector() (localctx ISelectorContext) {
	localctx = NewSelectorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, RequirementParserRULE_selector)
	var _la int

	p.SetState(277)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RequirementParserT__22, RequirementParserT__23:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(271)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SelectorContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == RequirementParserT__22 || _la == RequirementParserT__23) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SelectorContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(272)
			p.Name()
		}

	case RequirementParserT__1:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(273)
			p.Match(RequirementParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(274)
			p.expr(0)
		}
		{
			p.SetState(275)
			p.Match(RequirementParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ID() antlr.TerminalNode
	TYPE() antlr.TerminalNode
	AFTER() antlr.TerminalNode
	ALWAYS() antlr.TerminalNode
	AND() antlr.TerminalNode
	AT() antlr.TerminalNode
	BEFORE() antlr.TerminalNode
	DURING() antlr.TerminalNode
	ELSE() antlr.TerminalNode
	EVENTUALLY() antlr.TerminalNode
	EXCEPT() antlr.TerminalNode
	FINALLY() antlr.TerminalNode
	FOR() antlr.TerminalNode
	IF() antlr.TerminalNode
	IMMEDIATELY() antlr.TerminalNode
	IN() antlr.TerminalNode
	MODE() antlr.TerminalNode
	NEVER() antlr.TerminalNode
	NEXT() antlr.TerminalNode
	NOT() antlr.TerminalNode
	ONLY() antlr.TerminalNode
	OR() antlr.TerminalNode
	SATISFY() antlr.TerminalNode
	SHALL() antlr.TerminalNode
	THE() antlr.TerminalNode
	THEN() antlr.TerminalNode
	TIMEPOINT() antlr.TerminalNode
	UNLESS() antlr.TerminalNode
	UNTIL() antlr.TerminalNode
	UPON() antlr.TerminalNode
	WHEN() antlr.TerminalNode
	WHENEVER() antlr.TerminalNode
	WHILE() antlr.TerminalNode
	WITHIN() antlr.TerminalNode
	XOR() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RequirementParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RequirementParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) ID() antlr.TerminalNode {
	return s.GetToken(RequirementParserID, 0)
}

func (s *NameContext) TYPE() antlr.TerminalNode {
	return s.GetToken(RequirementParserTYPE, 0)
}

func (s *NameContext) AFTER() antlr.TerminalNode {
	return s.GetToken(RequirementParserAFTER, 0)
}

func (s *NameContext) ALWAYS() antlr.TerminalNode {
	return s.GetToken(RequirementParserALWAYS, 0)
}

func (s *NameContext) AND() antlr.TerminalNode {
	return s.GetToken(RequirementParserAND, 0)
}

func (s *NameContext) AT() antlr.TerminalNode {
	return s.GetToken(RequirementParserAT, 0)
}

func (s *NameContext) BEFORE() antlr.TerminalNode {
	return s.GetToken(RequirementParserBEFORE, 0)
}

func (s *NameContext) DURING() antlr.TerminalNode {
	return s.GetToken(RequirementParserDURING, 0)
}

func (s *NameContext) ELSE() antlr.TerminalNode {
	return s.GetToken(RequirementParserELSE, 0)
}

func (s *NameContext) EVENTUALLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserEVENTUALLY, 0)
}

func (s *NameContext) EXCEPT() antlr.TerminalNode {
	return s.GetToken(RequirementParserEXCEPT, 0)
}

func (s *NameContext) FINALLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserFINALLY, 0)
}

func (s *NameContext) FOR() antlr.TerminalNode {
	return s.GetToken(RequirementParserFOR, 0)
}

func (s *NameContext) IF() antlr.TerminalNode {
	return s.GetToken(RequirementParserIF, 0)
}

func (s *NameContext) IMMEDIATELY() antlr.TerminalNode {
	return s.GetToken(RequirementParserIMMEDIATELY, 0)
}

func (s *NameContext) IN() antlr.TerminalNode {
	return s.GetToken(RequirementParserIN, 0)
}

func (s *NameContext) MODE() antlr.TerminalNode {
	return s.GetToken(RequirementParserMODE, 0)
}

func (s *NameContext) NEVER() antlr.TerminalNode {
	return s.GetToken(RequirementParserNEVER, 0)
}

func (s *NameContext) NEXT() antlr.TerminalNode {
	return s.GetToken(RequirementParserNEXT, 0)
}

func (s *NameContext) NOT() antlr.TerminalNode {
	return s.GetToken(RequirementParserNOT, 0)
}

func (s *NameContext) ONLY() antlr.TerminalNode {
	return s.GetToken(RequirementParserONLY, 0)
}

func (s *NameContext) OR() antlr.TerminalNode {
	return s.GetToken(RequirementParserOR, 0)
}

func (s *NameContext) SATISFY() antlr.TerminalNode {
	return s.GetToken(RequirementParserSATISFY, 0)
}

func (s *NameContext) SHALL() antlr.TerminalNode {
	return s.GetToken(RequirementParserSHALL, 0)
}

func (s *NameContext) THE() antlr.TerminalNode {
	return s.GetToken(RequirementParserTHE, 0)
}

func (s *NameContext) THEN() antlr.TerminalNode {
	return s.GetToken(RequirementParserTHEN, 0)
}

func (s *NameContext) TIMEPOINT() antlr.TerminalNode {
	return s.GetToken(RequirementParserTIMEPOINT, 0)
}

func (s *NameContext) UNLESS() antlr.TerminalNode {
	return s.GetToken(RequirementParserUNLESS, 0)
}

func (s *NameContext) UNTIL() antlr.TerminalNode {
	return s.GetToken(RequirementParserUNTIL, 0)
}

func (s *NameContext) UPON() antlr.TerminalNode {
	return s.GetToken(RequirementParserUPON, 0)
}

func (s *NameContext) WHEN() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHEN, 0)
}

func (s *NameContext) WHENEVER() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHENEVER, 0)
}

func (s *NameContext) WHILE() antlr.TerminalNode {
	return s.GetToken(RequirementParserWHILE, 0)
}

func (s *NameContext) WITHIN() antlr.TerminalNode {
	return s.GetToken(RequirementParserWITHIN, 0)
}

func (s *NameContext) XOR() antlr.TerminalNode {
	return s.GetToken(RequirementParserXOR, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RequirementParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, RequirementParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(279)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-25)) & ^0x3f) == 0 && ((int64(1)<<(_la-25))&79173427134463) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

func (p *RequirementParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 9:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *RequirementParser) Expr_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 17)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 16)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 15)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 14)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 13)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 12)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 11)

	case 7:
		return p.Precpred(p.GetParserRuleContext(), 10)

	case 8:
		return p.Precpred(p.GetParserRuleContext(), 8)

	case 9:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 10:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 11:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 12:
		return p.Precpred(p.GetParserRuleContext(), 4)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
