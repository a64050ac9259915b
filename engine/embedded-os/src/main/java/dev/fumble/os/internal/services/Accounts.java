package dev.fumble.os.internal.services;

import android.accounts.AbstractAccountAuthenticator;
import android.accounts.Account;
import android.accounts.AccountAuthenticatorResponse;
import android.accounts.AccountManager;
import android.accounts.IAccountAuthenticatorResponse;
import android.accounts.IAccountManagerResponse;
import android.accounts.NetworkErrorException;
import android.content.Intent;
import android.os.Bundle;
import android.os.IBinder;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.io.ObjectOutput;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The accounts that the app adds. The phone has no others, and no authenticator but the app's. */
@Serves("IAccountManager")
final class Accounts implements KeepsAppData {
    private final Phone phone;
    private final Map<Account, Secrets> accounts = new LinkedHashMap<>();

    private static final class Secrets implements Serializable {
        private static final long serialVersionUID = 1;

        final Map<@Nullable String, @Nullable String> userData = new HashMap<>();
        final Map<@Nullable String, @Nullable String> tokens = new HashMap<>();

        @Nullable
        String password;
    }

    private interface Question {
        @Nullable
        Bundle ask(AbstractAccountAuthenticator authenticator, AccountAuthenticatorResponse later)
                throws NetworkErrorException;
    }

    Accounts(Phone phone) {
        this.phone = phone;
    }

    @Override
    public void save(ObjectOutput out) throws IOException {
        Map<List<String>, Secrets> byName = new LinkedHashMap<>();
        accounts.forEach((account, secrets) -> byName.put(List.of(account.name, account.type), secrets));
        out.writeObject(byName);
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        in.<Map<List<String>, Secrets>>next()
                .forEach((name, secrets) -> accounts.put(new Account(name.get(0), name.get(1)), secrets));
    }

    @Answers({"addAccountExplicitly", "addAccountExplicitlyWithVisibility"})
    boolean add(Call call) {
        Secrets secrets = new Secrets();
        secrets.password = call.optional(String.class);
        Bundle data = Objects.requireNonNullElse(call.optional(Bundle.class), Bundle.EMPTY);
        data.keySet().forEach(key -> secrets.userData.put(key, data.getString(key)));
        return changed(accounts.putIfAbsent(call.get(Account.class), secrets) == null);
    }

    @Answers
    boolean removeAccountExplicitly(Call call) {
        return changed(accounts.remove(call.get(Account.class)) != null);
    }

    @Answers({"removeAccount", "removeAccountAsUser"})
    void removeAccount(Call call) {
        Bundle result = new Bundle();
        result.putBoolean(AccountManager.KEY_BOOLEAN_RESULT, removeAccountExplicitly(call));
        reply(call, "onResult", result);
    }

    private boolean changed(boolean changed) {
        if (changed) {
            phone.service(Broadcasts.class).send(new Intent(AccountManager.LOGIN_ACCOUNTS_CHANGED_ACTION));
            if (Api.atLeast(26)) {
                phone.service(Broadcasts.class).send(new Intent(AccountManager.ACTION_VISIBLE_ACCOUNTS_CHANGED));
            }
        }
        return changed;
    }

    @Answers({"getAccounts", "getAccountsAsUser", "getAccountsByTypeForPackage"})
    Account[] ofType(Call call) {
        String type = call.optional(String.class);
        return accounts.keySet().stream()
                .filter(account -> type == null || type.equals(account.type))
                .toArray(Account[]::new);
    }

    @Answers
    void getAccountsByFeatures(Call call) {
        Bundle result = new Bundle();
        result.putParcelableArray(AccountManager.KEY_ACCOUNTS, ofType(call));
        reply(call, "onResult", result);
    }

    @Answers
    @Nullable
    String getPassword(Call call) {
        return secrets(call).password;
    }

    @Answers({"setPassword", "clearPassword"})
    void setPassword(Call call) {
        secrets(call).password = call.optional(String.class);
    }

    @Answers
    @Nullable
    String getUserData(Call call) {
        return secrets(call).userData.get(call.optional(String.class));
    }

    @Answers
    void setUserData(Call call) {
        secrets(call).userData.put(call.optional(String.class), call.optional(String.class, 1));
    }

    @Answers
    @Nullable
    String peekAuthToken(Call call) {
        return secrets(call).tokens.get(call.optional(String.class));
    }

    @Answers
    void setAuthToken(Call call) {
        secrets(call).tokens.put(call.optional(String.class), call.optional(String.class, 1));
    }

    @Answers
    void invalidateAuthToken(Call call) {
        accounts.values().forEach(secrets -> secrets.tokens.values().remove(call.optional(String.class, 1)));
    }

    /** Android ignores what is written to an account that does not exist. */
    private Secrets secrets(Call call) {
        return accounts.getOrDefault(call.get(Account.class), new Secrets());
    }

    @Answers
    void getAuthToken(Call call) {
        Account account = call.get(Account.class);
        String token = peekAuthToken(call);
        if (token == null) {
            ask(
                    call,
                    (authenticator, later) -> authenticator.getAuthToken(
                            later, account, call.optional(String.class), call.optional(Bundle.class)));
            return;
        }
        Bundle result = new Bundle();
        result.putString(AccountManager.KEY_ACCOUNT_NAME, account.name);
        result.putString(AccountManager.KEY_ACCOUNT_TYPE, account.type);
        result.putString(AccountManager.KEY_AUTHTOKEN, token);
        reply(call, "onResult", result);
    }

    @Answers({"addAccount", "addAccountAsUser"})
    void addAccount(Call call) {
        ask(
                call,
                (authenticator, later) -> authenticator.addAccount(
                        later,
                        call.optional(String.class),
                        call.optional(String.class, 1),
                        call.optional(String[].class),
                        call.optional(Bundle.class)));
    }

    @Answers({"hasFeatures", "updateCredentials", "editProperties", "confirmCredentialsAsUser", "renameAccount"})
    void unsupported(Call call) {
        reply(call, "onError", AccountManager.ERROR_CODE_NETWORK_ERROR, "network error");
    }

    /** Goes past the authenticator's binder, which lets only the system in. */
    private void ask(Call call, Question question) {
        AccountAuthenticatorResponse later = new AccountAuthenticatorResponse(Implementations.of(
                IAccountAuthenticatorResponse.class, new Object(), (method, arguments) -> {
                    if (!method.equals("onRequestContinued")) {
                        reply(call, method, arguments);
                    }
                    return null;
                }));
        Consumer<IBinder> whenConnected =
                binder -> phone.service(BinderThread.class).post(() -> {
                    try {
                        Optional.ofNullable(question.ask(
                                        Reflect.get(binder, "this$0", AbstractAccountAuthenticator.class), later))
                                .ifPresent(later::onResult);
                    } catch (NetworkErrorException e) {
                        unsupported(call);
                    }
                });
        if (SystemConnection.open(phone, new Intent(AccountManager.ACTION_AUTHENTICATOR_INTENT), whenConnected)
                .isEmpty()) {
            reply(call, "onError", AccountManager.ERROR_CODE_REMOTE_EXCEPTION, "bind failure");
        }
    }

    private void reply(Call call, String method, @Nullable Object... arguments) {
        IAccountManagerResponse response = call.get(IAccountManagerResponse.class);
        phone.service(BinderThread.class).post(() -> Reflect.call(response, method, arguments));
    }
}
