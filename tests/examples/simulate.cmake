include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

run(0 ${SIMULATE} --games 20000 --seed=42)
expect("^Games +20000\n.*Mean score +1[01][0-9][0-9]\\.[0-9][0-9]\n.* 128 +1[01][0-9][0-9][0-9] +5[0-9]\\.[0-9][0-9]%")

run(0 ${SIMULATE} --size 5x6 --games 3 --max-moves 10 --json)
expect([[^{"games": 3, "capped": 3, "moves": 30, "wins": 0, .*"reached": {"[0-9]+": 3[^}]*}}.$]])
run(0 ${SIMULATE} --games 0 --json)
expect([["meanScore": 0, .*"reached": {}}]])

run(2 ${SIMULATE} --games -5)
expect([[--games is a whole number from 0 to 2\^64 - 1, not "-5"]])
run(2 ${SIMULATE} --games 9223372036854775808)
expect("--games is at most 9223372036854775807")
run(2 ${SIMULATE} --size 4x17)
expect("2 to 16")
run(2 ${SIMULATE} --seed)
expect("--seed needs a value")
run(2 ${SIMULATE} --fast)
expect([[there is no option "--fast"]])

expect_lost_output_reported(${SIMULATE} --games 10)
expect_lost_output_reported(${SIMULATE} --help)

# The stacks of so many threads do not fit in 256 MB of address space. Nor does a sanitizer.
if(CMAKE_HOST_SYSTEM_NAME STREQUAL Linux AND NOT FLAGS MATCHES "-fsanitize")
  run(1 sh -c [[ulimit -s 8192 && ulimit -v 262144 && exec "$@"]] sh ${SIMULATE} --games 100000 --threads 1024)
  expect_in(stderr "^simulate: .*ask for fewer.* with --threads")
endif()
