// The one way that a file is replaced: the new bytes go to a draft beside it, which then takes its name.
#pragma once

#include <lib2048/detail/store/file.hpp>
#include <lib2048/detail/store/retry.hpp>
#include <lib2048/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace lib2048::inline v2::detail {

inline std::string textOf(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::error_code renameOver(const Path& from, const Path& to, const Retry& retry) {
    return retry.whileBusy("replace " + textOf(to), [&] {
        std::error_code cause;
        std::filesystem::rename(from, to, cause);
        return cause;
    });
}

/// Keeps its first error for `commit`, and leaves nothing behind unless that succeeds.
class Draft {
public:
    /// It takes the owner and mode of `model`, which is the old file, a folder, or nothing.
    Draft(Path target, const Path& model, const Retry& retry) : target_{std::move(target)}, retry_{retry} {
        cause_ = retry_.whileBusy("create a draft", [&] { return create(model); });
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (path_.empty()) return;
        file_.endWriting();
        discard(path_);
    }

    void write(std::string_view bytes) {
        if (!cause_ && !file_.writeAll(bytes)) cause_ = lastCause();
    }

    std::error_code commit(bool flushes) {
        if (!cause_ && ((flushes && !file_.flush()) || !file_.endWriting())) cause_ = lastCause();
        if (!cause_) cause_ = renameOver(path_, target_, retry_);
        if (!cause_) path_.clear();
        return cause_;
    }

private:
    /// Each write of a file tries the same names, so it clears away what a killed one has left.
    std::error_code create(const Path& model) {
        const Path name = target_.filename();
        Path stem = ".";
        stem += textOf(name).size() <= 200 ? name : Path{std::to_string(std::filesystem::hash_value(name))};
        for (int number = 1; number <= 1000 && !file_; ++number) {
            const Path path = target_.parent_path() / Path{stem}.concat(".draft-" + std::to_string(number));
            file_ = File::createDraft(path, model);
            if (file_) path_ = path;
            if (!file_ && errno != EEXIST) return lastCause();
        }
        return file_ ? std::error_code{} : std::make_error_code(std::errc::file_exists);
    }

    Path target_;
    Retry retry_;
    Path path_;
    File file_;
    std::error_code cause_;
};

/// `fill` is given the draft, and writes to it.
template <class Fill>
Result<void> replaceNamedFile(const Path& named, Fill fill) {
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
    Draft draft{file, file, {}};
    fill(draft);
    cause = draft.commit(true);
    if (!cause && !File::flushFolder(file.parent_path())) cause = lastCause();
    return cause ? failure(cause.message()) : Result<void>{};
}

}
