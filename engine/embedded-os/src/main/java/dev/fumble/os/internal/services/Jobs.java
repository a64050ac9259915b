package dev.fumble.os.internal.services;

import android.Manifest;
import android.app.job.JobInfo;
import android.app.job.JobScheduler;
import android.app.job.JobService;
import android.app.job.JobWorkItem;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ParceledListSlice;
import android.content.pm.ServiceInfo;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The job scheduler. */
@Serves("IJobScheduler")
public final class Jobs implements SystemService {
    private final Phone phone;
    private final Map<Key, Job> jobs = new LinkedHashMap<>();

    private record Key(@Nullable String namespace, int id) {}

    Jobs(Phone phone) {
        this.phone = phone;
    }

    @Answers({"schedule", "enqueue"})
    int schedule(Call call) {
        JobInfo info = call.get(JobInfo.class);
        check(info);
        Key key = new Key(call.optional(String.class), info.getId());
        JobWorkItem work = call.optional(JobWorkItem.class);
        Job job = jobs.get(key);
        // More work joins the job that is there, and anything else replaces it.
        if (job == null || work == null) {
            cancel(key);
            job = new Job(phone, key.namespace(), info, () -> jobs.remove(key));
            jobs.put(key, job);
            job.schedule();
        }
        if (work != null) {
            job.enqueue(work);
        }
        return JobScheduler.RESULT_SUCCESS;
    }

    private void check(JobInfo info) {
        ComponentName name = info.getService();
        List<ServiceInfo> found = phone.service(Components.class).services(new Intent().setComponent(name));
        if (found.isEmpty()) {
            throw Refusal.of(new IllegalArgumentException("No such service " + name));
        }
        if (!JobService.PERMISSION_BIND.equals(found.get(0).permission)) {
            throw Refusal.of(new IllegalArgumentException(
                    "Scheduled service " + name + " does not require android.permission.BIND_JOB_SERVICE permission"));
        }
        if (info.isPersisted() && !phone.app().requests(Manifest.permission.RECEIVE_BOOT_COMPLETED)) {
            throw Refusal.of(new IllegalArgumentException(
                    "Error: requested job be persisted without holding RECEIVE_BOOT_COMPLETED permission."));
        }
    }

    @Answers("cancel")
    void cancelOne(Call call) {
        cancel(new Key(call.optional(String.class), call.integer(0)));
    }

    @Answers
    void cancelAll() {
        List.copyOf(jobs.keySet()).forEach(this::cancel);
    }

    @Answers
    void cancelAllInNamespace(Call call) {
        getAllPendingJobsInNamespace(call).forEach(info -> cancel(new Key(call.optional(String.class), info.getId())));
    }

    private void cancel(Key key) {
        Job job = jobs.remove(key);
        if (job != null) {
            job.cancel();
        }
    }

    @Answers
    @Nullable
    JobInfo getPendingJob(Call call) {
        Job job = jobs.get(new Key(call.optional(String.class), call.integer(0)));
        return job == null ? null : job.info();
    }

    @Answers
    List<JobInfo> getAllPendingJobsInNamespace(Call call) {
        return inNamespace(call.optional(String.class));
    }

    @Answers
    Object getAllPendingJobs(Call call) {
        if (call.returnType() != Map.class) {
            return inNamespace(null);
        }
        Map<@Nullable String, ParceledListSlice<JobInfo>> all = new HashMap<>();
        jobs.keySet().forEach(key -> all.put(key.namespace(), new ParceledListSlice<>(inNamespace(key.namespace()))));
        return all;
    }

    private List<JobInfo> inNamespace(@Nullable String namespace) {
        return jobs.entrySet().stream()
                .filter(entry -> Objects.equals(entry.getKey().namespace(), namespace))
                .map(entry -> entry.getValue().info())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public void processDied() {
        jobs.values().forEach(Job::processDied);
    }

    /** The phone has restarted. */
    public void forgetUnlessPersisted() {
        List.copyOf(jobs.entrySet()).stream()
                .filter(entry -> !entry.getValue().info().isPersisted())
                .map(Map.Entry::getKey)
                .forEach(this::cancel);
    }
}
