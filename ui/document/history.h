// Undo steps. A step holds the whole scene before and after, which is cheap because meshes are shared.
#pragma once

#include "core/scene/scene.h"

#include <QUndoCommand>

#include <functional>

namespace pipelens {

struct Snapshot {
    ScenePtr scene; ///< the last good one
    ScenePtr draft;
    std::optional<Problem> problem;
};

/// An edit that has been made already. Steps of the same gesture merge.
class EditStep : public QUndoCommand {
public:
    using Restore = std::function<void(const Snapshot&)>;

    EditStep(const QString& title, Snapshot before, Snapshot after, int gesture, Restore restore)
        : QUndoCommand(title), before_(std::move(before)), after_(std::move(after)), gesture_(gesture),
          restore_(std::move(restore)) {}

    void undo() override { restore_(before_); }
    void redo() override {
        if (std::exchange(pushed_, true))
            restore_(after_);
    }
    [[nodiscard]] int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const EditStep*>(next)->after_;
        setObsolete(*before_.draft == *after_.draft && *before_.scene == *after_.scene);
        return true;
    }

private:
    Snapshot before_;
    Snapshot after_;
    int gesture_;
    Restore restore_;
    bool pushed_ = false;
};

} // namespace pipelens
