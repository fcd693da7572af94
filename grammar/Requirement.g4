// The requirement language: FRETish sentences over C expressions.
//
// No word is reserved, since C code may use any of them as a name. Where a text
// has two readings, the earlier alternative wins.
grammar Requirement;

options { caseInsensitive = true; }

// The scope is reluctant so that "when in - 1 > 0" is a trigger on the name "in".
sentence
    : (scope ','?)?? (trigger ','?)? component SHALL (','? early=timing ','?)?
      SATISFY expr (','? late=timing)? EOF
    ;

condition : expr EOF ;

scope
    : ONLY? (WHILE | DURING | (WHEN | IF)? IN) region
    | ((WHEN | IF) NOT IN | UNLESS IN | EXCEPT (WHILE | DURING | (WHEN | IF)? IN)) region
    | ONLY? (BEFORE | AFTER) region
    ;

region : expr MODE? | MODE path ;

trigger : (WHEN | UPON | IF | WHENEVER) expr (FOR duration)? ;

component : THE name ('-' (name | NUMBER))* | THE? STRING | name ;

timing
    : IMMEDIATELY
    | AT THE NEXT TIMEPOINT
    | (ALWAYS | NEVER | EVENTUALLY | FINALLY)
    | (WITHIN | FOR | AFTER) duration
    | (UNTIL | BEFORE) expr
    ;

duration : atom unit? ;

unit : ID | '[' ID ']' ;

// From the tightest binding to the loosest. Down to "|" the order is C's.
expr
    : '(' TYPE+ ')' expr                                # cast
    | op=(BANG | '~' | '-' | '+' | '*') expr            # prefix
    | expr op=('*' | '/' | '%') expr                    # infix
    | expr op=('+' | '-') expr                          # infix
    | expr op=('<<' | '>>') expr                        # infix
    | expr op=('<' | LE | '>' | GE) expr                # infix
    | expr op=(EQ | NE) expr                            # infix
    | expr op='&' expr                                  # infix
    | expr op='^' expr                                  # infix
    | expr op='|' expr                                  # infix
    | op=NOT expr                                       # prefix
    | expr op=('&&' | AND) expr                         # infix
    | expr op=('||' | OR | XOR) expr                    # infix
    | <assoc=right> expr '?' expr ':' expr              # choice
    | <assoc=right> expr op=IMPLIES expr                # infix
    | expr op=IFF expr                                  # infix
    | IF expr THEN expr (ELSE expr)?                    # choice
    | ID '(' (argument (',' argument)*)? ')'            # call
    | atom                                              # operand
    ;

argument : expr unit? ;

atom : NUMBER | CHARACTER | path | '(' expr ')' ;

path : FILE? name ('::' name)* selector* ;

selector : op=('.' | '->') name | '[' expr ']' ;

name
    : ID | TYPE | AFTER | ALWAYS | AND | AT | BEFORE | DURING | ELSE | EVENTUALLY | EXCEPT
    | FINALLY | FOR | IF | IMMEDIATELY | IN | MODE | NEVER | NEXT | NOT | ONLY | OR | SATISFY
    | SHALL | THE | THEN | TIMEPOINT | UNLESS | UNTIL | UPON | WHEN | WHENEVER | WHILE | WITHIN | XOR
    ;

AFTER : 'after' ;
ALWAYS : 'always' ;
AND : 'and' ;
AT : 'at' ;
BEFORE : 'before' ;
DURING : 'during' ;
ELSE : 'else' ;
EVENTUALLY : 'eventually' ;
EXCEPT : 'except' ;
FINALLY : 'finally' ;
FOR : 'for' ;
IF : 'if' ;
IMMEDIATELY : 'immediately' ;
IN : 'in' ;
MODE : 'mode' ;
NEVER : 'never' ;
NEXT : 'next' ;
NOT : 'not' ;
ONLY : 'only' ;
OR : 'or' ;
SATISFY : 'satisfy' ;
SHALL : 'shall' ;
THE : 'the' ;
THEN : 'then' ;
TIMEPOINT : 'timepoint' ;
UNLESS : 'unless' ;
UNTIL : 'until' ;
UPON : 'upon' ;
WHEN : 'when' ;
WHENEVER : 'whenever' ;
WHILE : 'while' ;
WITHIN : 'within' ;
XOR : 'xor' ;

// Some operators also have the shapes that a word processor gives them.
BANG : '!' ;
MINUS : '-' ;
EQ : '==' | '=' ;
NE : '!=' | '\u2260' ;
LE : '<=' | '\u2264' ;
GE : '>=' | '\u2265' ;
IMPLIES : '=>' | '\u21D2' ;
IFF : '<=>' | '\u21D4' ;

// No rule takes these: "--x" must not pass for "-(-x)", nor "x ** y" for "x * *y".
POWER : '**' ;
EFFECT : '++' | '--' | ([-+*/%&|^] | '<<' | '>>') '=' ;

TYPE options { caseInsensitive = false; }
    : [us]? 'int' ('8' | '16' | '32' | '64') ('_t' | '_T')?
    | 'float' ('32' | '64')? | 'double' | 'bool' | '_Bool'
    | 'char' | 'short' | 'int' | 'long' | 'signed' | 'unsigned'
    ;

FILE : [a-z0-9_.] [a-z0-9_./-]* '.' [a-z]+ '::' ;

// As in C's preprocessor, a number takes the letters after it: "10u", "50us".
NUMBER
    : '0x' ('p' [+-] | LETTER | [0-9.])*
    | '.'? [0-9] [0-9.]* ('e' [+-] [0-9])? (LETTER | [0-9.])*
    ;

ID : LETTER (LETTER | [0-9])* ;

CHARACTER : '\'' ('\\' . | ~['\\])+ '\'' ;

STRING : '"' ~'"'* '"' ;

SPACE : [ \t\r\n]+ -> skip ;

STRAY : . ;

fragment LETTER options { caseInsensitive = false; } : [\p{L}_$] ;
