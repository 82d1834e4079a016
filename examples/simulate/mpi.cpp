// Splits random 4×4 games over MPI ranks. The statistics are exactly those of one process.
#include "../common/command_line.hpp"
#include "../common/output.hpp"
#include "report.hpp"

#include <lib2048/simulate.hpp>

#include <mpi.h>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

/// Only rank 0 gets the total.
lib2048::Statistics simulateTogether(std::uint64_t games, std::uint64_t seed, unsigned rank, unsigned ranks) {
    const auto firstGameOf = [&](std::uint64_t r) { return games / ranks * r + std::min(r, games % ranks); };
    const lib2048::Statistics mine = lib2048::simulate<4>(
        {.games = firstGameOf(rank + 1) - firstGameOf(rank), .seed = seed, .firstGame = firstGameOf(rank)});

    std::vector<lib2048::Statistics> parts(ranks);
    MPI_Gather(&mine, sizeof mine, MPI_BYTE, parts.data(), sizeof mine, MPI_BYTE, 0, MPI_COMM_WORLD);
    lib2048::Statistics total;
    for (const lib2048::Statistics& part : parts) total += part;
    return total;
}

}

int main(int argc, char** argv) {
    MPI_Init(&argc, &argv);
    int rank = 0;
    int ranks = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    const auto games = parseInteger<std::uint64_t>(argc == 3 ? argv[1] : "");
    const auto seed = parseInteger<std::uint64_t>(argc == 3 ? argv[2] : "");
    if (games && seed) {
        const auto total = simulateTogether(*games, *seed, static_cast<unsigned>(rank), static_cast<unsigned>(ranks));
        if (rank == 0) printJson(std::cout, total);
    } else if (rank == 0) {
        std::cerr << "Usage: mpiexec -n RANKS simulate_mpi GAMES SEED, where both are whole numbers\n";
    }
    const int status = games && seed ? finishOutput("simulate_mpi") : 2;
    MPI_Finalize();
    return status;
}
