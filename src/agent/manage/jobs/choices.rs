//! What a job can be given, and the zone that its schedule is read in.

use reqwest::Method;

use crate::agent::Catalog;
use crate::agent::delivery::{LABEL, PLATFORM};
use crate::agent::json::list;
use crate::agent::manage::Manager;
use crate::legacy::json::Fields;
use crate::model::Result;

pub struct DeliveryTarget {
    pub id: String,
    pub name: String,
}

pub struct JobChoices {
    pub targets: Vec<DeliveryTarget>,
    /// Empty without the dashboard.
    pub catalog: Catalog,
    pub skills: Vec<String>,
}

impl Manager {
    pub async fn job_choices(&self) -> Result<JobChoices> {
        let (targets, catalog, skills) = tokio::try_join!(
            self.delivery_targets(),
            self.models_for_jobs(),
            self.skills_for_jobs()
        )?;
        Ok(JobChoices {
            targets,
            catalog,
            skills,
        })
    }

    /// The connected platforms that have a home channel. Port 8642 cannot tell which have one, nor can another profile.
    pub async fn delivery_targets(&self) -> Result<Vec<DeliveryTarget>> {
        let target = |id: &str, name: Option<&str>| DeliveryTarget {
            id: id.to_owned(),
            name: if id == PLATFORM {
                LABEL
            } else {
                name.unwrap_or(id)
            }
            .to_owned(),
        };
        // This route knows only the default profile.
        if self.is_default() && self.has_dashboard().await {
            let path = ["api", "cron", "delivery-targets"];
            let answer = self.ask(Method::GET, &path, &[], None).await?;
            return Ok(list(&answer["targets"])
                .filter(|row| row.flag("home_target_set") && row["id"] != "local")
                .filter_map(|row| Some(target(row.text("id")?, row.text("name"))))
                .collect());
        }
        let platforms = self.gateway_status().await?.platforms;
        Ok(platforms
            .iter()
            .filter(|platform| {
                platform.state == "connected"
                    && !["api_server", "webhook"].contains(&&*platform.name)
            })
            .map(|platform| target(&platform.name, None))
            .collect())
    }

    /// The zone in the agent's configuration, such as `Europe/Berlin`. Its environment can override that.
    pub async fn configured_zone(&self) -> Result<Option<String>> {
        if !self.has_dashboard().await {
            return Ok(None);
        }
        let config = self.ask(Method::GET, &["api", "config"], &[], None).await?;
        Ok(config.owned("timezone"))
    }

    async fn models_for_jobs(&self) -> Result<Catalog> {
        match self.has_dashboard().await {
            true => Ok(self.as_configured(self.dashboards_catalog().await?).await),
            false => Ok(Catalog::default()),
        }
    }

    async fn skills_for_jobs(&self) -> Result<Vec<String>> {
        let skills = self
            .skills()
            .await?
            .into_iter()
            .filter(|skill| skill.is_enabled);
        let mut names = Vec::from_iter(skills.map(|skill| skill.name));
        names.sort();
        Ok(names)
    }
}
