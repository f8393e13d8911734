# Starts a WSL2 distribution at sign-in and keeps it running, so that its systemd units do too.
param([Parameter(Mandatory)] [ValidatePattern('^[\w.-]+$')] [string] $Distribution)
$ErrorActionPreference = 'Stop'

$user = [Security.Principal.WindowsIdentity]::GetCurrent().Name
# WSL stops a distribution in which only services run, so one idle command stays. conhost hides its window.
$command = "--headless wsl.exe --distribution $Distribution --exec sleep infinity"
$task = @{
    TaskName = 'Hermes WebUI'
    Action   = New-ScheduledTaskAction -Execute 'conhost.exe' -Argument $command
    Trigger  = New-ScheduledTaskTrigger -AtLogOn -User $user
    Settings = New-ScheduledTaskSettingsSet -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries -ExecutionTimeLimit ([TimeSpan]::Zero)
}
Register-ScheduledTask @task -Force | Start-ScheduledTask
