include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/graded_levels)
set(samples ${CMAKE_CURRENT_LIST_DIR}/../level/data)
file(REMOVE_RECURSE ${folder})
file(COPY ${samples}/eights.txt ${samples}/round-the-wall.txt ${samples}/expected.tsv DESTINATION ${folder})
file(WRITE ${folder}/sure.txt "target: 64\n32 32 . .\n. . . .\n. . . .\n. . . .\n")

run(0 ${GRADE} ${folder})
expect_in(stdout "level\n 1.000  0.00[0-9]  estimate  sure.txt\n 0.685  0.000  exact     round-the-wall.txt\n 0.536  0.000  exact     eights.txt\n$")

file(WRITE ${folder}/typo.txt "moves: 5\ntraget: 64\n2 .\n. 2\n")
run(1 ${GRADE} ${folder})
expect_in(stderr "^grade: typo.txt: line 2")
expect_in(stdout "eights.txt")

run(2 ${GRADE} ${folder}/missing)
expect_in(stderr "^grade: ")
run(2 ${GRADE})
expect_in(stderr "give one folder")
expect_lost_output_reported(${GRADE} --help)
