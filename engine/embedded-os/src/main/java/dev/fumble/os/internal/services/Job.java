package dev.fumble.os.internal.services;

import android.app.job.IJobCallback;
import android.app.job.IJobService;
import android.app.job.JobInfo;
import android.app.job.JobParameters;
import android.app.job.JobWorkItem;
import android.content.Intent;
import android.os.Bundle;
import android.os.IBinder;
import android.os.PersistableBundle;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job from the moment it is scheduled until it has finished for good. */
final class Job {
    private final Phone phone;
    private final @Nullable String namespace;
    private final JobInfo info;
    private final Runnable whenDone;
    private final Deque<JobWorkItem> waitingWork = new ArrayDeque<>();
    private final List<JobWorkItem> takenWork = new ArrayList<>();
    private Timeline.@Nullable Timer timer;
    private @Nullable SystemConnection connection;
    private @Nullable IJobService service;
    private @Nullable JobParameters parameters;
    private int lastWorkId;
    private int failures;

    Job(Phone phone, @Nullable String namespace, JobInfo info, Runnable whenDone) {
        this.phone = phone;
        this.namespace = namespace;
        this.info = info;
        this.whenDone = whenDone;
    }

    JobInfo info() {
        return info;
    }

    boolean isRunning() {
        return service != null;
    }

    /** The phone is in use and on battery, so a job that needs it idle or charging waits for its deadline, if any. */
    void schedule() {
        boolean blocked = info.isRequireCharging()
                || info.isRequireDeviceIdle()
                || info.getTriggerContentUris() != null
                || (info.getNetworkType() != JobInfo.NETWORK_TYPE_NONE
                        && !phone.service(Connectivity.class).isOnline());
        if (!blocked) {
            startAfter(info.getMinLatencyMillis());
        } else if (info.hasLateConstraint() && !info.isPeriodic()) {
            startAfter(info.getMaxExecutionDelayMillis());
        }
    }

    private void startAfter(long millis) {
        timer = phone.timeline().after(Duration.ofMillis(millis), () -> {
            connection = SystemConnection.open(phone, new Intent().setComponent(info.getService()), this::start)
                    .orElse(null);
            if (connection == null) {
                whenDone.run();
            }
        });
    }

    private void start(IBinder binder) {
        service = IJobService.Stub.asInterface(binder);
        parameters = newParameters();
        Reflect.call(service, "startJob", parameters);
    }

    private JobParameters newParameters() {
        JobParameters made = (JobParameters) Reflect.create(JobParameters.class.getName());
        Reflect.set(
                made, "callback", Implementations.of(IJobCallback.class, this).asBinder());
        Reflect.set(made, "jobId", info.getId());
        Reflect.set(made, "extras", new PersistableBundle(info.getExtras()));
        if (Api.atLeast(26)) {
            Reflect.set(made, "transientExtras", new Bundle(info.getTransientExtras()));
            Reflect.set(made, "clipData", info.getClipData());
        }
        if (namespace != null) {
            Reflect.set(made, "mJobNamespace", namespace);
        }
        return made;
    }

    void enqueue(JobWorkItem work) {
        JobWorkItem copy = new JobWorkItem(Parcels.copyOrNull(work.getIntent()));
        copy.setWorkId(++lastWorkId);
        waitingWork.add(copy);
    }

    @Answers
    void acknowledgeStartMessage(Call call) {
        if (!call.flag(0)) {
            finish(false);
        }
    }

    @Answers
    void jobFinished(Call call) {
        finish(call.flag(0));
    }

    @Answers
    @Nullable
    JobWorkItem dequeueWork() {
        JobWorkItem work = isRunning() ? waitingWork.poll() : null;
        if (work != null) {
            work.bumpDeliveryCount();
            takenWork.add(work);
        } else if (takenWork.isEmpty()) {
            finish(false);
        }
        return work;
    }

    @Answers
    boolean completeWork(Call call) {
        return takenWork.removeIf(work -> work.getWorkId() == call.integer(1));
    }

    private void finish(boolean retry) {
        if (!isRunning()) {
            return;
        }
        disconnect();
        if (retry) {
            startAfter(nextBackoff());
        } else if (info.isPeriodic()) {
            startAfter(info.getIntervalMillis());
        } else {
            whenDone.run();
        }
    }

    private long nextBackoff() {
        failures++;
        double factor = info.getBackoffPolicy() == JobInfo.BACKOFF_POLICY_LINEAR ? failures : Math.pow(2, failures - 1);
        return (long)
                Math.min((double) JobInfo.MAX_BACKOFF_DELAY_MILLIS, (double) info.getInitialBackoffMillis() * factor);
    }

    void cancel() {
        phone.timeline().cancel(timer);
        if (service != null) {
            Reflect.call(service, "stopJob", parameters);
        }
        disconnect();
    }

    private void disconnect() {
        service = null;
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    /** A job that was cut short runs again later, with the work that it had not completed. */
    void processDied() {
        if (connection != null) {
            connection = null;
            service = null;
            for (int i = takenWork.size() - 1; i >= 0; i--) {
                waitingWork.addFirst(takenWork.remove(i));
            }
            startAfter(nextBackoff());
        }
    }
}
