include(${CMAKE_CURRENT_LIST_DIR}/../examples/run.cmake)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/train_files)
file(REMOVE_RECURSE ${folder})
file(MAKE_DIRECTORY ${folder})
set(network ${folder}/2x2.bin)

# It trains, goes on, and plays. Optimal play on 2x2 scores 66.96.
run(0 ${TRAIN} --network ${network} --size 2 --moves 30000 --games 0)
expect("^Trained 30000 moves in .* has had 30000.\n$")
run(0 ${TRAIN} --network ${network} --moves 20000 --threads 2 --games 0)
expect("has had 50000.\n$")
run(0 ${TRAIN} --network ${network} --depth 2)
expect("^1000 games at depth 2: mean score 6[4-9], .* 16 in +9[0-9]\\.[0-9]%")

# Two runs with a checkpoint between them give the network of one. A compact copy plays too.
run(0 ${TRAIN} --network ${folder}/once.bin --size 2 --moves 3000 --games 0)
run(0 ${TRAIN} --network ${folder}/twice.bin --size 2 --moves 1000 --games 0)
run(0 ${TRAIN} --network ${folder}/twice.bin --moves 2000 --games 0)
run(0 ${CMAKE_COMMAND} -E compare_files ${folder}/once.bin ${folder}/twice.bin)
run(0 ${TRAIN} --network ${network} --compact ${folder}/small.bin --weights 100 --compact-moves 3000 --games 0)
expect("^Kept 82[0-9][0-9] weights")
run(0 ${TRAIN} --network ${folder}/small.bin --depth 2)
expect("mean score 6[2-9],")

# A checkpoint does not undo the replacing of its network.
run(0 ${CMAKE_COMMAND} -E copy ${network} ${folder}/once.bin)
run(0 ${TRAIN} --network ${folder}/once.bin --moves 1 --games 0)
expect("has had 50001.\n$")
file(GLOB done ${folder}/once.* ${folder}/twice.* ${folder}/small.*)
file(REMOVE ${done})

# A level names a variant, which the file then remembers.
file(WRITE ${folder}/level.txt "tiles: fibonacci\n. . #\n. . #\n")
run(0 ${TRAIN} --network ${folder}/level.bin --level ${folder}/level.txt --moves 30000 --games 0)
run(0 ${TRAIN} --network ${folder}/level.bin --games 200)
expect(" 34 in ")
run(1 ${TRAIN} --network ${folder}/level.bin --size 2x3)
expect("the network is for 2x3 in a variant")
run(2 ${TRAIN} --network ${network} --level ${folder}/missing.txt)
expect("cannot read .*missing.txt")
file(REMOVE ${folder}/level.txt ${folder}/level.bin)

# Sends the signal once a checkpoint has appeared in the middle of training: its count of moves, at byte 47, is not 0.
set(interrupt [[
  signal=$1 file=$2
  shift 2
  (until od -An -j47 -N4 -tu4 "$file" 2>/dev/null | grep -q "[1-9]" || ! kill -0 $$
   do sleep 0.05
   done
   kill -$signal $$) &
  exec "$@" --network "$file" --size 2 --seconds 100 --checkpoint 0
]])
file(WRITE ${folder}/interrupt.sh "${interrupt}")
run(130 sh ${folder}/interrupt.sh INT ${folder}/interrupted.bin ${TRAIN})
expect("^Trained [1-9][0-9]* moves in [^\n]*\n$")
string(REGEX MATCH "has had [0-9]+\\." kept "${output}")
run(0 ${TRAIN} --network ${folder}/interrupted.bin --moves 0 --games 0)
expect("${kept}")
run(143 sh ${folder}/interrupt.sh TERM ${folder}/terminated.bin ${TRAIN})
execute_process(COMMAND sh -c "kill -HUP $$" RESULT_VARIABLE hangs_up)
if(hangs_up) # It is not 0 unless the tests run under nohup.
  file(REMOVE ${folder}/terminated.bin)
  run(129 sh ${folder}/interrupt.sh HUP ${folder}/terminated.bin ${TRAIN})
  expect("^Trained [1-9][0-9]* moves")
endif()

# Neither an endless game nor an endless search holds it up.
run(0 ${TRAIN} --network ${folder}/12x12.bin --size 12 --moves 1 --depth 64 --play-seconds 1)
expect("--play-seconds ran out in game 1, at [0-9]+ points")
file(REMOVE ${folder}/12x12.bin)

# What it cannot use, it leaves alone.
file(WRITE ${folder}/notes.txt "Not a network at all")
run(1 ${TRAIN} --network ${folder}/notes.txt --moves 1)
expect("notes.txt: this is not a lib2048 network")
file(READ ${folder}/notes.txt output)
expect("^Not a network at all$")
run(1 ${TRAIN} --network ${network} --size 3x4 --moves 1)
expect("the network is for 2x2")
run(1 ${TRAIN} --network ${folder}/missing.bin)
expect("there is no such file")
run(1 ${TRAIN} --network ${folder}/missing/new.bin --size 2 --seconds 1000)
expect("new.bin: cannot write the file: ")

file(GLOB checkpoints ${folder}/*.bin.checkpoint)
file(REMOVE ${checkpoints})
file(GLOB output RELATIVE ${folder} ${folder}/*)
expect("^2x2.bin;interrupt.sh;interrupted.bin;notes.txt;terminated.bin$")

run(2 ${TRAIN} --network ${network} --compact ${folder}/./2x2.bin)
expect("would replace the network")
run(2 ${TRAIN} --moves 1)
expect("name the network's file with --network")
run(2 ${TRAIN} --network ${network} --depth 0)
expect("--depth is 1 to 64, not 0")
run(2 ${TRAIN} --network ${network} --seconds 1.5)
expect([[--seconds is a whole number .* not "1.5"]])
run(2 ${TRAIN} --fast)
expect([[there is no option "--fast"]])
