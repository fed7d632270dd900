### The courses that teach a whole peg board.

## $stage is "arrows", "marks" or "unaided".

courses = Learn to solve it
course-lesson = { $board }: { $stage }
course-stage =
    { $stage ->
        [arrows] Follow
        [marks] Recall
       *[unaided] Alone
    }
course-stage-detail =
    { $stage ->
        [arrows] Follow an arrow for each jump.
        [marks] Recall it, with only the pegs marked.
       *[unaided] Solve it with no help.
    }
course-outline =
    { $board ->
        [english] Three, three, six, six, six, L, and one jump.
        [french] One jump and a three. Then round the board: three, L, three, L, three, L, three, and one jump.
       *[triangle] Clear the right corner, then the left. Then three pegs in a row, the top, and the last three.
    }

## During a stage.

course-package-jumps =
    { $package ->
        [three] Helper out, far peg in, helper back.
        [six] Corner in, helper across, two pegs along, corner in, helper back.
       *[l] Helper out, corner in, short arm, long arm, corner in, helper back.
    }
course-clear-marked = Empty the holes in the yellow rings.
course-fill = Fill { $holes }.
course-alone-prompt = There are no marks now. Any way that does it counts, if you take no hint.
course-solved = The board is solved.
course-completed = You can solve this board by yourself.
course-helped = That was with help. Try again with no hint.

## The test of memory.

course-test = Can you still solve it?
course-test-due = It is time to test your memory.
course-test-in =
    { $days ->
        [one] A test of memory comes tomorrow.
       *[other] A test of memory comes in { $days } days.
    }
