// The one way that a file is replaced: the new bytes go to a draft beside it, which then takes its name.
#pragma once

#include <lib2048/detail/bytes/digits.hpp>
#include <lib2048/detail/store/file_lock.hpp>
#include <lib2048/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace lib2048::inline v2::detail {

LIB2048_COLD inline std::string textOf(const Path& path) {
    const std::u8string text = path.u8string();
    return {reinterpret_cast<const char*>(text.data()), text.size()};
}

LIB2048_COLD inline std::error_code renameOver(const Path& from, const Path& to, const Retry& retry) {
    return retry.whileBusy(joined({"replace ", textOf(to)}), [&] {
        std::error_code cause;
        std::filesystem::rename(from, to, cause);
        return cause;
    });
}

/// The draft takes the owner and mode of `model`, which is the old file, a folder, or nothing. `fill` is given a
/// function that writes a `std::string_view`. A failure leaves nothing behind.
template <class Fill>
LIB2048_COLD std::error_code replaceByDraft(const Path& target, const Path& model, bool flushes, const Retry& retry,
                                            Fill fill) {
    Path name = target.filename();
    if (textOf(name).size() > 200) name = digitsOf(std::filesystem::hash_value(name));
    Path path;
    File file;
    std::error_code cause = std::make_error_code(std::errc::file_exists);
    // Each write of a file tries the same names, so it clears away what a killed one has left.
    for (unsigned number = 1; number <= 1000 && cause == std::errc::file_exists; ++number) {
        path = target.parent_path() / Path{"."}.concat(name.native()).concat(joined({".draft-", digitsOf(number)}));
        cause = retry.whileBusy("create a draft", [&] { return causeUnless(file = File::createDraft(path, model)); });
    }
    if (cause) return cause;

    fill([&](std::string_view bytes) { cause = cause ? cause : causeUnless(file.writeAll(bytes)); });
    if (!cause && flushes) cause = causeUnless(file.flush());
    if (!file.endWriting() && !cause) cause = lastCause();
    if (!cause) cause = renameOver(path, target, retry);
    if (cause) discard(path);
    return cause;
}

template <class Fill>
LIB2048_APART Result<void> replaceNamedFile(const Path& named, Fill fill) {
    namespace fs = std::filesystem;
    const auto failure = [](const auto& why) { return Error{ErrorCode::storeFailed, "cannot write the file: ", why}; };
    std::error_code cause;
    const fs::file_status old = fs::status(named, cause);
    if (!fs::status_known(old)) return failure(cause.message());
    if (fs::exists(old) && !fs::is_regular_file(old)) return failure("it is not an ordinary file");
    if (fs::exists(old) && (old.permissions() & fs::perms{0222}) == fs::perms::none) return failure("it is read-only");

    Path file = fs::absolute(named, cause);
    // `canonical` would refuse a link to a file that is still to be made.
    for (int links = 0; links < 40 && fs::is_symlink(fs::symlink_status(file, cause)); ++links)
        file = file.parent_path() / fs::read_symlink(file, cause);
    cause = replaceByDraft(file, file, true, {}, fill);
    if (!cause) cause = causeUnless(File::flushFolder(file.parent_path()));
    return cause ? failure(cause.message()) : Result<void>{};
}

}
