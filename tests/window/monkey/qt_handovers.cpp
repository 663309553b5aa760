// Qt is not built with ThreadSanitizer, which therefore cannot see that Qt orders what it hands from thread
// to thread. These stand in front of Qt 6.4's functions for that, and tell it.
#include <QtGlobal>
#if defined(__SANITIZE_THREAD__) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

#include <QCoreApplication>
#include <QFutureInterface>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char toWorker, fromWorker;

template <class Function>
Function* qtsOwn(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

QRunnable* announced(QRunnable* task) {
    QRunnable* wrapped = QRunnable::create([task] {
        __tsan_acquire(&toWorker);
        const bool owned = task->autoDelete();
        task->run();
        if (owned)
            delete task;
        __tsan_release(&fromWorker);
    });
    __tsan_release(&toWorker);
    return wrapped;
}

class DeliveryWatcher : public QObject {
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MetaCall || event->type() == QEvent::FutureCallOut)
            __tsan_acquire(&fromWorker);
        return false;
    }
};

void watchDeliveries() {
    qApp->installEventFilter(new DeliveryWatcher(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

void QThreadPool::start(QRunnable* task, int priority) {
    qtsOwn<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei")(this, announced(task),
                                                                                       priority);
}

void QThreadPool::start(std::function<void()> work, int priority) {
    start(QRunnable::create(std::move(work)), priority);
}

bool QThreadPool::tryStart(QRunnable* task) {
    return qtsOwn<bool(QThreadPool*, QRunnable*)>("_ZN11QThreadPool8tryStartEP9QRunnable")(this,
                                                                                           announced(task));
}

bool QThreadPool::waitForDone(int milliseconds) {
    const bool done = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(&fromWorker);
    return done;
}

void QFutureInterfaceBase::reportFinished() {
    __tsan_release(&fromWorker);
    qtsOwn<void(QFutureInterfaceBase*)>("_ZN20QFutureInterfaceBase14reportFinishedEv")(this);
}

void QFutureInterfaceBase::reportResultsReady(int begin, int end) {
    __tsan_release(&fromWorker);
    qtsOwn<void(QFutureInterfaceBase*, int, int)>("_ZN20QFutureInterfaceBase18reportResultsReadyEii")(
        this, begin, end);
}

bool QMetaObject::invokeMethodImpl(QObject* receiver, QtPrivate::QSlotObjectBase* call,
                                   Qt::ConnectionType type, void* answer) {
    __tsan_release(&fromWorker);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        receiver, call, type, answer);
}

#endif
