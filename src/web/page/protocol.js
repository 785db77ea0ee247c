// The shapes of what the server sends and takes. Cells go by their numbers, and points have two
// coordinates on the plane or three on the sphere.

/** @typedef {"red" | "blue"} Colour */

/**
 * One copy of a board.
 * @typedef {object} Geometry
 * @property {string} id
 * @property {string[]} names
 * @property {number[][]} neighbours
 * @property {number} pitch The usual distance between neighbours.
 * @property {Tile[]} tiles
 * @property {{colour: Colour, outline: number[][]}[]} bands
 * @property {number[][][]} arrows
 * @property {Plane | null} plane
 */

/**
 * @typedef {object} Tile
 * @property {number} cell
 * @property {number[]} centre
 * @property {number[][]} outline
 * @property {number} radius
 * @property {boolean} isTwin
 */

/**
 * @typedef {object} Plane
 * @property {number[]} centre
 * @property {number[]} size
 * @property {number | null} mirror On a Klein bottle, the copy below has `x` at `mirror - x`.
 */

/**
 * A win, a near miss, or a loop.
 * @typedef {object} Trail
 * @property {Colour} colour
 * @property {string} label
 * @property {"solid" | "dotted" | "grey" | "greyDotted"} stroke
 * @property {number[]} cells
 * @property {number[][][]} lines
 */

/**
 * The stones on show, and the marks on them.
 * @typedef {object} Position
 * @property {string} board
 * @property {Geometry | null} geometry Left out if the page said that it has it.
 * @property {(Colour | null)[]} stones
 * @property {Colour} toPlay
 * @property {boolean} isWon
 * @property {Colour | null} stone The colour that the title speaks of.
 * @property {string} title
 * @property {Trail[]} trails
 * @property {number[]} gold
 * @property {number[]} pale
 * @property {number[]} best
 * @property {number[]} contacts Those that the last stone touches across a seam.
 * @property {[number | null, Colour][]} expected
 */

/**
 * @typedef {object} Screen
 * @property {[string, string][]} address
 * @property {string} detail
 * @property {Part[]} words
 * @property {Position} position
 * @property {{name: string, cell: number | null, colour: Colour}[]} moves
 * @property {number} at How many of the moves are on show.
 * @property {boolean} takesACell
 * @property {(Button | null)[]} main
 * @property {Button[]} further
 * @property {Chart | null} chart
 * @property {Game | null} game
 */

/** @typedef {{redChances: number[], mistakes: number[]}} Chart In per cent, after each move. */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {number} sequence
 * @property {string} version
 * @property {boolean} isOver
 * @property {Player[]} players
 * @property {Part[]} news
 * @property {Message | null} question
 * @property {number | null} sequel The rematch, once it has begun.
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {Colour} colour
 * @property {boolean} isYou
 * @property {boolean} isToPlay
 * @property {number | null} millisLeft
 * @property {boolean} isClockRunning
 */

/**
 * @typedef {object} Part
 * @property {"words" | "name" | "code" | "time"} kind
 * @property {string} text A time is in milliseconds since 1970.
 * @property {boolean} isBold
 */

/** @typedef {{label: string, style: "plain" | "primary" | "danger", input: Input}} Button */

/** @typedef {{cell: string} | {action: string} | {button: string} | {text: string}} Input */

/**
 * @typedef {object} Message
 * @property {Part[]} text
 * @property {Button[]} buttons
 * @property {{name: string, url: string, altText: string | null}[]} files
 */

/**
 * @typedef {object} Family
 * @property {string} name
 * @property {string} title
 * @property {string} game
 * @property {string} course
 * @property {string} goal
 * @property {[string, string][]} sizes Each board's id, and its size in words.
 * @property {Position} sample
 */

/**
 * @typedef {object} Home
 * @property {Family[]} families
 * @property {string[]} ownBoards
 * @property {string[]} levels
 * @property {{id: number, text: Part[]}[]} active
 * @property {{id: number, text: Part[]}[]} finished
 */

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {[string, string][]} languages Each one's tag and name.
 * @property {Record<string, string>} messages
 */

/**
 * @typedef {object} Answer
 * @property {number} now The server's time.
 * @property {Words} [words] If the page lacks those of its reader's language.
 * @property {Part[]} [refusal]
 * @property {Home} [home]
 * @property {Screen | null} [screen]
 * @property {boolean} [isAside] Looking again would not show the screen's words and marks.
 * @property {Message | null} [sheet]
 * @property {Part[] | null} [remark]
 */

export {};
