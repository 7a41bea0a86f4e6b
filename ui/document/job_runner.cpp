#include "ui/document/job_runner.h"

#include "ui/common/text.h"

#include <QTimer>

#include <algorithm>
#include <utility>

namespace tabscope::ui {

namespace {

// The wait between looks at a job grows from one to the other, so short jobs answer at once and long ones cost little.
constexpr int firstIntervalMs = 5;
constexpr int lastIntervalMs = 100;

} // namespace

Job::Job()
    : RunContext([this](const Progress& progress) {
          const std::scoped_lock lock(mailLock_);
          mail_.progress = progress;
      }) {}

void Job::post(std::function<void()> show) {
    const std::scoped_lock lock(mailLock_);
    mail_.snapshot = std::move(show);
}

void Job::run(const std::function<std::function<void()>(Job&)>& work) {
    std::function<void()> delivery;
    std::exception_ptr failure;
    try {
        delivery = work(*this);
    } catch (...) {
        failure = std::current_exception();
    }
    const std::scoped_lock lock(mailLock_);
    mail_.delivery = std::move(delivery);
    mail_.failure = std::move(failure);
    mail_.ended = true;
}

Job::Mail Job::takeMail() {
    std::unique_lock lock(mailLock_);
    Mail mail = std::exchange(mail_, {});
    lock.unlock();
    if (mail.ended) {
        thread_.join();
    }
    return mail;
}

JobRunner::JobRunner(QObject* parent) : QObject(parent), timer_(new QTimer(this)) {
    connect(timer_, &QTimer::timeout, this, &JobRunner::drain);
}

JobRunner::~JobRunner() {
    retireCurrent();
    for (const auto& job : retired_) {
        job->thread_.join();
    }
}

void JobRunner::setPaused(bool paused) {
    if (current_) {
        paused_ = paused;
        paused ? current_->pause() : current_->resume();
    }
}

void JobRunner::stop() {
    if (current_) {
        current_->stop();
        setPaused(false);
    }
}

void JobRunner::cancel() {
    if (current_) {
        retireCurrent();
        emit busyChanged(false);
    }
}

void JobRunner::launch(std::function<std::function<void()>(Job&)> work) {
    const bool wasBusy = isBusy();
    retireCurrent();
    current_ = std::make_unique<Job>();
    current_->thread_ = std::thread(&Job::run, current_.get(), std::move(work));
    timer_->start(firstIntervalMs);
    if (!wasBusy) {
        emit busyChanged(true);
    }
}

void JobRunner::retireCurrent() {
    if (current_) {
        current_->cancel();
        retired_.push_back(std::move(current_));
    }
    paused_ = false;
}

void JobRunner::drain() {
    std::erase_if(retired_, [](const auto& job) { return job->takeMail().ended; });
    timer_->setInterval(std::min(lastIntervalMs, timer_->interval() + firstIntervalMs));
    if (!current_) {
        if (retired_.empty()) {
            timer_->stop();
        }
        return;
    }
    const Job* job = current_.get();
    const Job::Mail mail = current_->takeMail();
    if (mail.ended) {
        finish(mail);
        return;
    }
    if (mail.progress) {
        emit progressed(translated(mail.progress->stage), mail.progress->fraction);
    }
    if (mail.snapshot && job == current_.get()) {
        mail.snapshot();
    }
}

void JobRunner::finish(const Job::Mail& mail) {
    current_.reset();
    paused_ = false;
    emit busyChanged(false);
    try {
        if (mail.failure) {
            std::rethrow_exception(mail.failure);
        }
        mail.delivery();
    } catch (const std::exception&) {
        emit failed(currentErrorText());
    }
}

} // namespace tabscope::ui
